// Shortens the line that a search found, in rounds that each begin from the best line so far.
//
// Here a node's cost counts every move from the root, draws and unstacking too, but not twins'
// crossings (sets.h). A round follows the line, then takes the cheapest node of each row of progress
// in turn: a beam that widens. A cheaper way to a stored node becomes its parent, which at once
// shortens any line through it. The longer the line still is, the more rounds it gets.
#pragma once

#include "search.h"

enum { FIRST_ROUND_NODES = 1250, MOST_DOUBLINGS = 6 };
enum { CHILDREN_PER_NODE = 8 };  // a node with many children counts as several

static inline uint64_t nodes_worth_spending(unsigned moves) {
    return moves > 250 ? 1500000 : moves > 200 ? 8000 : moves > 145 ? 3000 : 0;
}

static inline unsigned packets(const Game *game, unsigned cards) {
    return (cards + game->draw - 1) / game->draw;
}

// The draws that uncover a card, turning the waste over if need be.
static inline unsigned draws_to(const Game *game, const Node *node, unsigned card) {
    Talon talon = talon_at(game, node);
    if (!game->draw || !has(talon.cards, card)) return 0;
    unsigned place = place_of(game, &talon, card);
    if (has(talon.this_pass, place)) return packets(game, place - node->cursor);
    return packets(game, talon.size - node->cursor) + 1 + packets(game, place);
}

// The further moves that a card's tail takes if it has to be unstacked: two for each card on it.
static inline unsigned moves_to_unstack(const Game *game, const Node *node, unsigned card) {
    if (!can_unstack(game, node) || !has(node->board & ~node->marks, card)) return 0;
    const State *state = (const State *)node;
    FOR_EACH_CARD(top, tops_of(state)) {
        unsigned moves = 0;
        for (uint64_t each = top; each < ONTO_COLUMN; each = state->under[each], moves += 2)
            if (each == card) return moves;
    }
    return 0;
}

static inline unsigned moves_for(const Game *game, const Node *node, unsigned card) {
    return 1 + draws_to(game, node, card) + moves_to_unstack(game, node, card);
}

// Makes the way to the best node the search's line. Returns false if that is too long to hold.
static bool keep_line(Search *search) {
    Line *line = &search->line;
    line->length = line->moves = 0;
    for (Node *node = node_at(&search->arena, search->best); search->best && node->parent;) {
        if (line->length == MOST_PLACINGS) return false;
        Node *parent = node_at(&search->arena, node->parent);
        node->flag |= ON_LINE;
        line->placings[line->length++] = (Placing){node->card, node->onto};
        line->moves += moves_for(&search->game, parent, node->card);
        node = parent;
    }
    return true;
}

// The cards that lie over a card due home, where its column has been built past a base card.
static inline unsigned cards_over_due(const Game *game, const Node *node) {
    if (game->by_sets || !wrapped_cards(node)) return 0;
    const State *state = (const State *)node;
    Cards due = due_home(home_of(node));
    unsigned total = 0;
    FOR_EACH_CARD(top, tops_of(state)) {
        bool wraps = false;
        for (uint64_t each = top, over = 0; each < ONTO_COLUMN; each = state->under[each], over++) {
            wraps |= over && has(cards_of(BASE_KINDS), each);
            if (wraps && has(due, each)) total += (unsigned)over;
        }
    }
    return total;
}

// A node waits by its cost so far and a guess at the rest. Later rounds take turns to give rows of
// their own to nodes that can unstack, and to each size of reserve, so that one kind cannot fill
// the beam. A little noise makes each of them try other nodes.
static inline void wait_by_length(Search *search, Ref ref, uint32_t hash) {
    const Game *game = &search->game;
    Node *node = node_at(&search->arena, ref);
    unsigned home = count_cards(home_of(node)), talon = count_cards(talon_of(game, node));
    unsigned spent = node->cost + count_cards(home_of(&search->root.node)) - home;
    unsigned row = DECK + home - talon - node->reserve, columns = count_cards(bottoms_of(node));
    unsigned wraps = count_cards(wrapped_cards(node)), round = search->round;
    unsigned priority = spent + 3u * node->reserve + talon / 2 + columns + 4 * wraps;
    if (round > 1) {
        unsigned noise = hash * (2 * round + 1) >> 27;
        priority = (4 * spent + 3 * cards_over_due(game, node) + noise) / 8 + 4u * node->reserve +
                   talon + 4 * columns + wraps;
        row = round % 2 ? row / 3 * 7 + (node->reserve + 1u) / 2 % 7
                        : 2 * row + can_unstack(game, node);
    }
    if (priority > 128) priority = 128 + (priority - 128) / 4;
    node->flag |= WAITING;
    enqueue(&search->frontier, &search->arena, ref, row, priority);
}

// Stores a node, or gives its parent to the same node stored at a higher cost.
static inline Ref admit_if_cheaper(Search *search, const Node *node) {
    Probe probe = start_probe(&search->table, node);
    Node *known;
    do known = next_match(&search->table, &search->arena, node, &probe);
    while (known && (known->cursor != node->cursor || known->redeals != node->redeals));
    if (!known) {
        Ref ref = insert(&search->table, &search->arena, node, probe);
        if (!ref) search->outcome = NO_MEMORY;
        if (ref) wait_by_length(search, ref, probe.hash);
        return ref;
    }
    Ref ref = ref_of(&search->arena, known);
    if (known->cost <= node->cost) return ref;
    known->parent = node->parent, known->cost = node->cost;
    known->card = node->card, known->onto = node->onto;
    if (known->flag & ON_LINE) keep_line(search);
    if (!(known->flag & WAITING)) wait_by_length(search, ref, probe.hash);
    return ref;
}

// Forgets every node, and begins to follow the line again.
static void start_round(Search *search) {
    unsigned doublings = search->round < 2 ? search->round : 1 + search->round / 2;
    if (doublings > MOST_DOUBLINGS) doublings = MOST_DOUBLINGS;
    search->round_ends = search->nodes + search->line.length + FIRST_ROUND_NODES * only(doublings);
    search->to_follow = search->line.length;
    search->best = 0;
    open_root(search);
}

static void visit_for_length(Search *search, Ref parent) {
    const Game *game = &search->game;
    Node *node = node_at(&search->arena, parent);
    bool is_following = !search->best && search->to_follow;
    const Placing *next = is_following ? &search->line.placings[--search->to_follow] : NULL;
    if (!next) node->flag &= (uint8_t)~WAITING;  // one that is followed is in the frontier still
    Cards idle = idle_tails(game, node);
    State *end = expand(game, node, search->children);
    search->nodes += (uint64_t)(end - search->children) / CHILDREN_PER_NODE;
    for (State *state = search->children; state < end && search->outcome == PENDING; state++) {
        Node *child = &state->node;
        bool follows = next && !search->best && child->onto == next->onto &&
                       (child->card == next->card || child->onto == ONTO_DEAL);
        if (!follows && has(idle, child->card)) continue;
        unsigned cost = node->cost + moves_for(game, node, child->card);
        unsigned to_go = search->goal - count_cards(home_of(child));
        if (search->best && cost + to_go >= search->line.moves) continue;
        child->parent = parent, child->flag = 0;
        child->cost = cost < UINT16_MAX ? (uint16_t)cost : UINT16_MAX;
        Ref ref = admit_if_cheaper(search, child);
        if (follows) search->current = ref;
        if (ref && !to_go) search->best = ref, search->current = 0, keep_line(search);
    }
    if (search->nodes < search->round_ends || search->outcome != PENDING) return;
    if (search->nodes - search->decided_at > nodes_worth_spending(search->line.moves)) {
        search->outcome = WON;
    } else {
        search->round++;
        start_round(search);
    }
}

// Turns a search that has ended into one for a shorter line to as many cards home. Its line is kept.
static void start_shortening(Search *search) {
    search->scout = NULL;
    search->is_proving = false;
    search->next_scout = UINT64_MAX;
    search->game.pruning &= ~(unsigned)PRUNE_CURSOR;
    // Drawing singly, a safe card is fetched from anywhere in the talon, whatever that costs.
    if (search->game.draw == 1 && !search->game.capped) search->game.pruning &= ~(unsigned)PRUNE_SAFE;
    search->goal = search->most_home;
    search->visit = visit_for_length;
    search->decided_at = search->nodes;
    search->round = 0;
    search->outcome = search->line.length ? PENDING : WON;
    start_round(search);
}

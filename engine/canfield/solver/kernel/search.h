// The search itself: complete, resumable after any node, and the same however it is sliced.
//
// It dives from a waiting node along first children until none is new, then takes another node
// from the frontier. The game is lost when the frontier is empty.
#pragma once

#include "burial.h"
#include "frontier.h"
#include "promise.h"
#include "scout.h"

// A stored node's flag: a node found later covers it; it waits only for its idle tails to be moved.
// In shorten.h: it has been on the best line; it is in the frontier.
enum { COVERED = 1, HALF_DONE = 2, ON_LINE = 4, WAITING = 8 };

enum { MOST_PLACINGS = 1 << 14 };

typedef struct {
    Card card;
    uint8_t onto;
} Placing;

typedef struct {
    Placing placings[MOST_PLACINGS];  // the last first
    unsigned length, moves;
} Line;

enum {
    FIRST_SCOUT_NODES = 250,   // most searches end sooner without one
    SCOUT_INTERVAL = 7,        // the next comes after this many times the nodes
    NODES_PER_STAY = 2048,      // see search_one_node
    RANKS_SCOUT_NODES = 20000,  // most wins are found sooner without one
    NODES_PER_TURN = 1024,     // see busy_scout
    NODES_PER_GROWTH_STEP = 32  // a step of doubling a table takes about as long
};

typedef struct Search {
    Game game;
    State root;
    Arena arena;
    Table table;
    Frontier frontier;
    Scout scouts[MOST_SCOUTS];
    Scout *scout;        // the top of the ladder
    uint64_t next_scout;  // the number of nodes at which another is added
    bool is_proving;      // the scout of ranks.h is at work on the root, and takes no questions
    bool is_asking;       // the scout is at work on the current node
    Deadlines deadlines;
    Crowding crowding;
    uint8_t arrangements[1 << 16];  // by hash, how often a board's cards have been met
    bool is_last_pass;     // from the root on, in a game of columns.h
    uint64_t nodes;
    Outcome outcome;
    void (*visit)(struct Search *, Ref);  // stores a node's children
    Ref current;                          // where the dive has got to
    Ref best;                             // the node with most cards home
    unsigned most_home;
    unsigned goal;  // a node that cannot bring this many cards home is not searched
    Line line;      // this and the next four belong to shorten.h
    unsigned round, to_follow;
    uint64_t decided_at, round_ends;
    State children[MOST_CHILDREN];
} Search;

static inline State *expand(const Game *game, const Node *node, State *out) {
    return game->by_sets ? expand_sets(game, node, out)
                         : expand_columns(game, (const State *)node, out);
}

// Stores a node unless one that covers it is known. Returns it if it is new.
static inline Ref admit(Search *search, const Node *node, Probe probe) {
    for (Node *known; (known = next_match(&search->table, &search->arena, node, &probe));) {
        if (covers(&search->game, known, node)) return 0;
        if (covers(&search->game, node, known)) known->flag = COVERED;
    }
    Ref ref = insert(&search->table, &search->arena, node, probe);
    if (!ref) {
        search->outcome = NO_MEMORY;
    } else if (node->onto == ONTO_HOME && count_cards(home_of(node)) > search->most_home) {
        search->best = ref;
        if (++search->most_home == DECK) search->outcome = WON;
        if (search->goal <= search->most_home) search->goal = search->most_home + 1;
    }
    return ref;
}

static inline void postpone(Search *search, Ref ref) {
    const Node *node = node_at(&search->arena, ref);
    const Game *game = &search->game;
    Promise promise = search->is_last_pass ? promise_in_last_pass(game, node, &search->crowding)
                      : game->unstacks     ? promise_with_shifts(game, &search->root.node, node)
                                           : promise_of(game, &search->root.node, node);
    if (game->unstacks) {
        // The same cards can be arranged in very many ways, which would crowd out other cards.
        uint64_t hash = stir(stir(count_cards(bottoms_of(node)), node->board), home_of(node));
        uint8_t *met = &search->arrangements[stir(hash, 0) >> 48];
        *met += *met < UINT8_MAX;
        promise.priority += 3 * (31 - (unsigned)__builtin_clz(*met));
        if (node->flag == HALF_DONE) promise.priority += 20;
    }
    enqueue(&search->frontier, &search->arena, ref, promise.row, promise.priority);
}

// Stores a node's children, and dives on to the first that is new. Idle tails make many
// children that seldom help, so those are left for a second visit.
static void visit_for_win(Search *search, Ref parent) {
    State *children = search->children;
    Node *node = node_at(&search->arena, parent);
    size_t count = (size_t)(expand(&search->game, node, children) - children);
    Cards idle = idle_tails(&search->game, node);
    if (idle && node->flag != HALF_DONE) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++)
            if (!has(idle, children[i].node.card)) children[kept++] = children[i];
        count = kept;
        node->flag = HALF_DONE;
        postpone(search, parent);
    }
    Probe probes[MOST_CHILDREN];
    for (size_t i = 0; i < count; i++) probes[i] = start_probe(&search->table, &children[i].node);
    if (is_large(&search->table)) {
        for (size_t i = 0; i < count; i++)
            prefetch_match(&search->table, &search->arena, probes[i]);
    }
    Cards back = returning(&search->game, node);
    for (size_t i = 0; search->game.unstacks && i < count; i++)
        children[i].node.cost = children[i].node.board == node->board ? node->cost + 1 : 0;
    while (count-- && search->outcome == PENDING) {
        children[count].node.parent = parent, children[count].node.flag = 0;
        Ref ref = admit(search, &children[count].node, probes[count]);
        if (!ref) continue;
        // A dive would pass cards by for good in the last pass, and wander if it took cards back.
        bool follows = !search->is_last_pass && !has(back, children[count].node.card);
        Ref waiting = follows ? search->current : ref;
        if (waiting) postpone(search, waiting);
        if (follows) search->current = ref;
    }
}

// The longer a search runs, the closer to the real game its scout is made.
static void add_scout(Search *search) {
    const Game *game = &search->game;
    bool at_once = game->pruning & RELAX_AT_ONCE;
    static const uint8_t ladders[2][MOST_SCOUTS + 1] = {{0, 6, 12, MOST_ORDERED, DECK},
                                                        {0, 2, 4, 6, DECK}};
    const uint8_t *ordered = ladders[at_once];
    Scout *scout = search->scout ? search->scout + 1 : search->scouts;
    unsigned rung = (unsigned)(scout - search->scouts);
    Deadlines *deadlines = can_relax(game) ? NULL : &search->deadlines;
    relax_game(game, ordered[rung], &scout->relaxed);
    if (deadlines) scout->relaxed.game = *game;
    if (!open_scout(scout, &search->arena, search->scout, deadlines)) search->outcome = NO_MEMORY;
    search->scout = scout;
    search->is_proving = deadlines && search->outcome == PENDING;
    if (search->is_proving) ask(scout, &search->arena, &search->root.node);
    // Drawn singly, every card of the talon is within reach, so keeping their order gains nothing.
    bool is_last = deadlines || ordered[rung + 1] >= game->talon_size || game->draw == 1;
    search->next_scout = is_last ? UINT64_MAX : at_once ? 0 : search->nodes * SCOUT_INTERVAL;
}

// Empties the memory, and stores the root as the node to search next.
static void open_root(Search *search) {
    const Node *root = &search->root.node;
    empty_arena(&search->arena);
    open_frontier(&search->frontier);
    bool has_room = open_table(&search->table, &search->arena, !search->game.by_sets);
    search->current = has_room ? admit(search, root, start_probe(&search->table, root)) : 0;
    if (!search->current) search->outcome = NO_MEMORY;
}

// `game`, `root` and `arena` are already set. A search for the most cards home looks at lost
// positions too, so it goes without the rules that only say a position is lost.
static void start_search(Search *search, bool for_most_home) {
    Game *game = &search->game;
    const Node *root = &search->root.node;
    if (for_most_home)
        game->pruning &= ~(unsigned)(PRUNE_RELAXED | PRUNE_DEADLOCK | PRUNE_DEADLINE | PRUNE_RANKS);
    search->visit = visit_for_win;
    if (game->unstacks) __builtin_memset(search->arrangements, 0, sizeof search->arrangements);
    search->scout = NULL;
    search->next_scout = can_relax(game) ? FIRST_SCOUT_NODES : RANKS_SCOUT_NODES;
    if (game->pruning & RELAX_AT_ONCE) search->next_scout = 0;
    if (!can_relax(game) && !(game->pruning & PRUNE_RANKS)) search->next_scout = UINT64_MAX;
    search->deadlines.is_open = search->is_asking = search->is_proving = false;
    search->is_last_pass = game->draw && !game->by_sets && !root->redeals;
    search->crowding = (Crowding){0};
    search->nodes = 0;
    search->most_home = count_cards(home_of(root));
    search->goal = for_most_home ? search->most_home + 1 : DECK;
    search->outcome = search->most_home == DECK ? WON : PENDING;
    open_root(search);
    search->best = search->current;
}

static inline Outcome outlook(Search *search, const Node *node) {
    if (node->flag == COVERED || is_deadlocked(&search->game, node)) return LOST;
    if (most_home_despite_burial(&search->game, node) < search->goal) return LOST;
    Scout *scout = search->is_proving ? NULL : search->scout;
    if (scout && scout->deadlines && !search->is_asking) {
        // Neither one hard question nor many may hold up the search for a win.
        bool may_ask = scout->table.count <= search->table.count;
        scout->patience = may_ask ? 100 + search->nodes / 20 : 0;
    }
    Outcome hope = ask(scout, &search->arena, node);
    search->is_asking = hope == PENDING;
    // A shift between columns leaves the deadline as it was.
    if (hope != WON || (node->cost && search->visit == visit_for_win)) return hope;
    return misses_deadline(&search->game, &search->deadlines, node) ? LOST : WON;
}

static inline void search_one_node(Search *search) {
    // A long search stays longer in each row, where the nodes it meets are still in the cache.
    unsigned stay = search->table.count / NODES_PER_STAY;
    if (!search->current) search->current = dequeue(&search->frontier, &search->arena, stay);
    Ref ref = search->current;
    if (!ref) {
        search->outcome = LOST;
        return;
    }
    Outcome hope = outlook(search, node_at(&search->arena, ref));
    if (hope == PENDING) return;
    if (hope == NO_MEMORY) search->outcome = NO_MEMORY;
    search->current = 0;
    if (hope == WON) search->visit(search, ref);
}

// The scout that the others are waiting for, if any. A proof about the root has five turns in six.
static inline Scout *busy_scout(Search *search) {
    if (search->is_proving && search->nodes / NODES_PER_TURN % 6 == 5) return NULL;
    Scout *busy = NULL;
    for (Scout *scout = search->scout; is_thinking(scout); scout = scout->below)
        busy = scout;
    return busy;
}

// Works for about as long as `effort` nodes take, stopping when `limit` nodes have been searched.
static void run_search(Search *search, int64_t effort, uint64_t limit) {
    while (effort > 0 && search->outcome == PENDING && search->nodes < limit) {
        Scout *scout = busy_scout(search);
        Table *table = scout ? &scout->table : &search->table;
        if (is_crowded(table)) {
            if (!grow_table(table, &search->arena)) search->outcome = NO_MEMORY;
            effort -= NODES_PER_GROWTH_STEP;
            continue;
        }
        uint64_t before = search->nodes;
        if (scout) {
            if (!think(scout, &search->arena)) search->outcome = NO_MEMORY;
        } else if (search->is_proving && !is_thinking(search->scout)) {
            search->is_proving = false;
            Outcome hope = ask(search->scout, &search->arena, &search->root.node);
            if (hope == LOST) search->outcome = LOST;
        } else if (search->nodes >= search->next_scout) {
            add_scout(search);
        } else {
            search_one_node(search);
        }
        effort -= (int64_t)(++search->nodes - before);
    }
}

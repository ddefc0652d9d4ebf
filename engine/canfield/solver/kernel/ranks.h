// An easier game for columns built in any suit, in which the board is only a set of cards.
//
// Pruning rule (ranks; a waste, and cards stay home). How many cards of each rank are on the board,
// and how many of them at the bottom of a column, say which ranks are uncovered. Here any card of
// the board may go home if its rank is. Once there is no refill, the board is held in the fewest
// columns, and while one is free every rank counts as uncovered. Each real move is then a move of
// this game or changes nothing in it, so a real win is a win here.
#pragma once

#include "crowding.h"
#include "relaxed.h"

#define EACH_LANE ((uint64_t)0x0001000100010001)

static inline Cards of_ranks(uint64_t ranks) { return cards_of((Kinds)(ranks | ranks << RANKS)); }

// Lanes of ranks, as from `ranks_by_count`, moved round by this many.
static inline uint64_t turned(uint64_t lanes, unsigned by) {
    uint64_t low = EACH_LANE * (only(by) - 1);
    return (lanes << by & EACH_LANE * 0x1FFF & ~low) | (lanes >> (RANKS - by) & low);
}

// Marks as bottom cards the first of their ranks, so that boards alike in ranks are one node.
static inline void forget_suits(const Game *game, Node *node) {
    uint64_t board = ranks_by_count(node->board);
    uint64_t bottoms = refills(game, node) ? ranks_by_count(bottoms_of(node))
                                           : board & ~turned(board, RANKS - 1);
    node->marks = home_of(node);
    FOR_EACH_CARD(place, bottoms) {
        Cards unmarked = node->board & ~node->marks & of_ranks(only(place % 16));
        node->marks |= unmarked & -unmarked;
    }
}

// Writes the node's children, likeliest last, and returns their end.
static inline Node *expand_ranks(const Game *game, const Node *node, Node *first) {
    Cards bottoms = bottoms_of(node), built = node->board & ~bottoms;
    Cards reserve = top_of_reserve(game, node->reserve), due = due_home(home_of(node));
    uint64_t lanes = ranks_by_count(node->board) & ~turned(ranks_by_count(built), 1);
    Cards open = of_ranks((lanes | lanes >> 16 | lanes >> 32 | lanes >> 48) & 0x1FFF);
    Cards fits = guests_for(game, open);
    if (count_cards(bottoms) < game->columns) open = fits = ALL_CARDS;
    Talon talon = talon_at(game, node);
    Cards safe = safe_cards(game, node), forced = safe & reserve;
    Cards in_reach = before_safe_card(game, &talon, node, safe, &forced);
    if (forced) in_reach = due = forced & -forced, open = fits = 0;

    Node *out = first;
    Cards waste = uncoverable(game, &talon, in_reach & (due | fits));
    for (unsigned at = game->talon_size; waste;) {
        Cards card = waste & only(game->talon_order[--at]);
        out = add_relaxed(game, &talon, node, card & fits, ONTO_ANY_HOST, out);
        out = add_relaxed(game, &talon, node, card & due, ONTO_HOME, out);
        waste ^= card;
    }
    // The card may be alone in its column, or not.
    FOR_EACH_CARD(card, due & open & node->board) {
        Cards same = node->board & alike(game, only(card)), lone = same & bottoms;
        Node relabelled = *node;
        if (same & built || !refills(game, node)) {
            if (has(lone, card)) relabelled.marks ^= only(card) | (same & built & -(same & built));
            play_by_sets(game, &talon, &relabelled, (unsigned)card, ONTO_HOME, out++);
        }
        if (!lone || !refills(game, node)) continue;
        relabelled.marks = node->marks ^ (has(lone, card) ? 0 : only(card) | (lone & -lone));
        play_by_sets(game, &talon, &relabelled, (unsigned)card, ONTO_HOME, out++);
    }
    Cards joining = reserve | (refills(game, node) ? bottoms : 0);
    out = add_relaxed(game, &talon, node, fits & joining, ONTO_ANY_HOST, out);
    out = add_relaxed(game, &talon, node, due & reserve, ONTO_HOME, out);
    for (; first < out; first++) forget_suits(game, first);
    return out;
}

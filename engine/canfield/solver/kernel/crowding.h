// How hard the waste of a last pass will be to dig out. It only orders the search.
//
// Suppose that a card of the waste is on top again, and that the stock and the reserve have been
// played. Any card that follows one still in the waste cannot be home, so it is in a column's run.
#pragma once

#include "game.h"

// Four lanes of sixteen bits: the ranks with at least one of these cards, two, three and four.
static inline uint64_t ranks_by_count(Cards cards) {
    uint64_t once = kinds_once(cards), twice = kinds_twice(cards);
    uint64_t a = once & 0x1FFF, b = once >> RANKS, aa = twice & 0x1FFF, bb = twice >> RANKS;
    return a | b | ((a & b) | aa | bb) << 16 | ((aa & b) | (a & bb)) << 32 | (aa & bb) << 48;
}

// About how many runs hold all of `must`, by rank alone, if any of `may` can link them and runs
// wrap. In each lane, a stretch of `may` with some of `must` takes one, and adding carries a bit
// past its end. A lane with every rank takes none, as it can be spliced into another run.
static inline unsigned runs_needed(Cards must, Cards may) {
    uint64_t low = ranks_by_count(must), high = ranks_by_count(may);
    uint64_t wrapping = (high + low) >> RANKS & high & 0x0001000100010001;
    return count_cards((high + (low | wrapping)) & ~high & ~(wrapping << RANKS));
}

// The card, and those that go home after it in its suit.
static inline Cards rest_of_suit(unsigned card) {
    Kinds ranks = 0x1FFFu << card % TWIN % RANKS & 0x1FFF;
    return whole_suit(card % 2 + card / TWIN * 2) & cards_of(ranks | ranks << RANKS);
}

// The last answer, which most of a node's children share.
typedef struct {
    Cards buried, home;
    unsigned runs;
} Crowding;

// The runs needed, summed over the buried cards of the waste.
static inline unsigned crowding(const Game *game, const Node *node, Cards buried, Crowding *last) {
    if (last->buried == buried && last->home == home_of(node)) return last->runs;
    Cards outside = ALL_CARDS & ~home_of(node), waiting = 0;
    unsigned total = 0;
    for (const Card *card = game->talon_order; buried & outside; card++) {
        if (!has(buried, *card)) continue;
        outside &= ~only(*card);
        waiting |= rest_of_suit(*card);
        total += runs_needed(outside & waiting, outside);
    }
    *last = (Crowding){buried, home_of(node), total};
    return total;
}

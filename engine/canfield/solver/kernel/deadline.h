// How late in the last pass a waste can still be dug out.
//
// Pruning rule (deadline; the last pass of a game with a waste, where cards stay home). Each card
// of the waste has to leave it, the deepest last. Just after one does, the board is
// every card but those home, the waste under it, and what is left of the stock and the reserve.
// Columns are runs, so a rank with more cards on the board than the rank above starts that many
// columns. If no amounts of stock and reserve, falling from each card to the one under it, let the
// columns hold all those boards, the game is lost.
#pragma once

#include "table.h"
#include "talon.h"

// Cards that are neither home nor on the board.
typedef struct {
    uint64_t rises;  // four bits a rank: its cards, less those of the rank below
    uint64_t ranks;  // sixteen bits a suit
} Absent;

// For each size of the reserve, the least stock with which a waste can still be dug out. It holds
// for this stock and this reserve, and for what play leaves of them.
typedef struct {
    Cards waste, home, stock;
    uint8_t reserve, least_stock[DECK + 1];
} Deadline;

enum { DEADLINES = 2048 };

typedef struct {
    Deadline known[DEADLINES];  // by hash; a new one takes the place of an old
    bool is_open;
} Deadlines;

#define EACH_RANK ((uint64_t)0x1111111111111)

static inline Absent one_absent(unsigned card) {
    unsigned rank = card % TWIN % RANKS, suit = card % 2 + card / TWIN * 2;
    return (Absent){only(4 * rank) - only((rank + 1) % RANKS * 4), only(16 * suit + rank)};
}

static inline Absent both(Absent a, Absent b) {
    return (Absent){a.rises + b.rises, a.ranks | b.ranks};
}

static inline unsigned sum_of_ranks(uint64_t counts) {
    return (unsigned)(((counts + (counts >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

// Whether the columns might hold the rest. Each rise in the cards off the board starts a column. A
// foundation adds one at the base rank, and takes one away at the rank that it wants next: one of
// `wanted[suit]`, and no higher than the suit's first absent card.
static inline bool board_fits(const Game *game, Absent absent, const uint64_t wanted[SUITS]) {
    uint64_t biased = absent.rises + 7 * EACH_RANK + SUITS, rising = biased >> 3 & EACH_RANK;
    uint64_t rises = (biased & 7 * rising) + rising, within_reach = 0;
    unsigned columns = sum_of_ranks(rises), helpers = 0;
    if (columns > game->columns + SUITS) return false;
    for (unsigned suit = 0; suit < SUITS; suit++) {
        unsigned first = first_card(absent.ranks >> 16 * suit | only(RANKS));
        uint64_t ranks = (wanted[suit] & (only(4 * first + 4) - 1)) | (first == RANKS ? 15 : 0);
        helpers += (ranks & rises) != 0;
        within_reach |= ranks;
    }
    unsigned spare = sum_of_ranks(rises & within_reach);
    return columns <= game->columns + (helpers < spare ? helpers : spare);
}

// Whether a card might leave the waste while the others are absent.
static inline bool may_leave(const Game *game, unsigned card, Absent others,
                             uint64_t wanted[SUITS]) {
    // If it goes to a column, every card that started one before still does.
    unsigned rank = card % TWIN % RANKS, suit = card % 2 + card / TWIN * 2;
    Absent unmerged = {only(4 * rank), only(16 * suit + rank)};
    if (board_fits(game, both(others, unmerged), wanted)) return true;
    if (others.ranks >> 16 * suit & (only(rank) - 1)) return false;
    uint64_t before = wanted[suit];
    wanted[suit] = (uint64_t)15 << 4 * (rank + 1);
    bool goes_home = board_fits(game, others, wanted);
    wanted[suit] = before;
    return goes_home;
}

static inline Deadline *deadline_slot(Deadlines *all, Cards waste, Cards home) {
    return &all->known[stir(stir(0, waste), home) % DEADLINES];
}

static bool misses_deadline(const Game *game, Deadlines *all, const Node *node) {
    if (!(game->pruning & PRUNE_DEADLINE) || node->redeals || !node->cursor) return false;
    for (; !all->is_open; all->is_open = true) __builtin_memset(all->known, 0, sizeof all->known);
    Cards talon = talon_of(game, node), home = home_of(node);
    unsigned top = top_of_waste(game, talon, node);
    Cards drawn = game->drawn_before[top] | only(top), stock = talon & ~drawn;
    unsigned in_stock = count_cards(stock), fresh = 0;

    // The deepest part of the waste has usually been seen before.
    Deadline deadline = {0};
    Card above[DECK];
    Cards waste = talon & drawn;
    for (unsigned at = count_cards(game->drawn_before[top]); waste; at--) {
        if (!has(waste, game->talon_order[at])) continue;
        const Deadline *known = deadline_slot(all, waste, home);
        if (known->waste == waste && known->home == home && (known->stock & ~drawn) == stock &&
            known->reserve >= node->reserve) {
            if (known->least_stock[node->reserve] > in_stock || !fresh)
                return known->least_stock[node->reserve] > in_stock;
            deadline = *known;
            break;
        }
        waste ^= only(above[fresh++] = game->talon_order[at]);
    }

    uint64_t wanted[SUITS];
    for (unsigned suit = 0; suit < SUITS; suit++)
        wanted[suit] = UINT64_MAX << 4 * count_cards(home & whole_suit(suit));
    Absent under = {0, 0}, stocks[DECK + 1];
    stocks[0] = under;
    for (unsigned left = 0, at = game->talon_size; left < in_stock;) {
        if (!has(stock, game->talon_order[--at])) continue;
        stocks[left + 1] = both(stocks[left], one_absent(game->talon_order[at]));
        left++;
    }
    FOR_EACH_CARD(card, waste) under = both(under, one_absent((unsigned)card));
    deadline.home = home, deadline.stock = stock, deadline.reserve = node->reserve;
    while (fresh--) {
        Absent others = under;
        unsigned least = in_stock + 1;
        for (unsigned reserve = 0; reserve <= node->reserve; reserve++) {
            for (unsigned left = deadline.least_stock[reserve]; left < least; left++)
                if (may_leave(game, above[fresh], both(others, stocks[left]), wanted)) least = left;
            deadline.least_stock[reserve] = (uint8_t)least;
            if (reserve < node->reserve) others = both(others, one_absent(game->reserve[reserve]));
        }
        deadline.waste |= only(above[fresh]);
        *deadline_slot(all, deadline.waste, home) = deadline;
        if (least > in_stock) return true;
        under = both(under, one_absent(above[fresh]));
    }
    return false;
}

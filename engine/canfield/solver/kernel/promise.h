// Where a node waits in the frontier. The weights decide only how soon a win is found.
#pragma once

#include "crowding.h"
#include "frontier.h"
#include "talon.h"

typedef struct {
    unsigned row, priority;
} Promise;

// The last-rank cards that are built on base cards.
static inline Cards wrapped_cards(const Node *node) {
    return node->board & ~node->marks & cards_of(LAST_KINDS);
}

static inline Promise promise_of(const Game *game, const Node *root, const Node *node) {
    unsigned home = count_cards(home_of(node)), talon = count_cards(talon_of(game, node));
    unsigned priority =
        4u * node->reserve + (DECK - home) / 2 + talon + (wrapped_cards(node) ? 6 : 0);
    if (game->capped && game->draw) {
        unsigned passes = root->redeals - node->redeals;
        priority += passes * game->talon_size + game->talon_size - (talon - node->cursor);
    }
    return (Promise){(3 * home + DECK - talon) / 2, priority};
}

// Building past a base card opens many more nodes than it wins. Those nodes get rows of their own,
// so that they cannot take every turn. So do those that can unstack, which seldom look the best.
static inline unsigned row_by_kind(const Game *game, const Node *node, unsigned row) {
    unsigned kind = can_unstack(game, node) ? 2 : wrapped_cards(node) ? 1 : 0;
    return (row < ROWS / 4 ? row : ROWS / 4 - 1) + kind * ROWS / 4;
}

// Three for each of these cards that is due home, two for each that is next, and one after that.
static inline unsigned soon_due(const Node *node, Cards cards) {
    Cards due = due_home(home_of(node));
    unsigned total = 0;
    for (unsigned weight = 3; weight; weight--, due = next_in_suit(due))
        total += weight * count_cards(cards & due);
    return total;
}

// In the last pass, nodes compete with those that have drawn as far, and what they leave under the
// waste counts against them.
static inline Promise promise_in_last_pass(const Game *game, const Node *node, Crowding *last) {
    Talon talon = talon_at(game, node);
    Cards buried = talon.cards & ~ahead_of(game, &talon, node);
    unsigned cost = 9u * node->reserve + 6 * talon.size + 5 * count_cards(node->board) +
                    8 * count_cards(bottoms_of(node)) + 24 * count_cards(wrapped_cards(node)) +
                    3 * soon_due(node, buried) + crowding(game, node, buried, last);
    unsigned stock = talon.size - node->cursor;
    unsigned row = game->talon_size - stock + (stock ? 0 : count_cards(home_of(node)));
    return (Promise){row_by_kind(game, node, row), cost / 3};
}

// Where tails can be unstacked, an empty column is worth as much as a bare base card. Shifts
// count against a node, or the search would wander among them, and its line with it.
static inline Promise promise_with_shifts(const Game *game, const Node *root, const Node *node) {
    Talon talon = talon_at(game, node);
    unsigned home = count_cards(home_of(node)), columns = count_cards(bottoms_of(node));
    unsigned stock = talon.size - node->cursor, row = (3 * home + DECK - talon.size) * 3 / 10;
    unsigned cost = 16u * node->reserve + 2 * (DECK - home) + 4 * talon.size + 8 * columns +
                    8 * count_cards(wrapped_cards(node)) + node->cost;
    if (game->capped) cost += 4 * ((root->redeals - node->redeals + 1u) * game->talon_size - stock);
    if (!node->redeals) cost += 4 * soon_due(node, talon.cards & ~ahead_of(game, &talon, node));
    return (Promise){row_by_kind(game, node, row), cost / 4};
}

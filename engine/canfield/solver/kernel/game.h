// What stays fixed during a search (Game) and what changes from move to move (Node).
#pragma once

#include "cards.h"

typedef enum { GROUP_TAIL, GROUP_TOP, GROUP_WHOLE, GROUP_ONE_OR_ALL } Group;
typedef enum { BUILD_ALTERNATE, BUILD_SUIT, BUILD_ANY } Build;
typedef enum { FILL_WASTE, FILL_ANYTHING, FILL_KING } Fill;

// Each pruning rule can be switched off, so that tests can check it alone.
enum {
    PRUNE_SAFE = 1,
    PRUNE_CURSOR = 2,
    PRUNE_TWINS = 4,
    PRUNE_RELAXED = 8,
    PRUNE_DEADLOCK = 16,
    PRUNE_BURIAL = 32,
    PRUNE_DEADLINE = 64,
    PRUNE_RANKS = 128,
    RELAX_AT_ONCE = 512,  // lets tests see scouts at work on positions too small to need them
};

// A card played from the waste needs at most one redeal, so a cap of 52 or more is no cap.
enum { UNLIMITED = DECK };

// Where a move puts its card: on a given card (0 to 63), or one of these.
enum { ONTO_COLUMN = 64, ONTO_EMPTY = 68, ONTO_ANY_HOST, ONTO_HOME, ONTO_DEAL };

typedef struct {
    unsigned draw;  // 0 deals a card onto each column
    Group group;
    Fill fill;
    Build build;
    unsigned columns;
    bool refill, take_back;
    unsigned pruning;
    bool unstacks;  // a tail can move through two empty columns
    bool capped;   // redeals can run out
    bool by_sets;  // nodes are sets of cards (sets.h), not columns (columns.h)
    Kinds guests;  // kinds that may be built on something
    Cards kings;
    uint64_t packet_ends;  // bit n: the waste can have n cards in a pass begun afresh
    Cards talon;           // the cards of the waste and stock when the search began
    unsigned talon_size;
    Card talon_order[DECK];  // the waste from the bottom, then the stock from the top
    Card reserve[DECK];      // bottom first
    Cards drawn_before[CARD_BITS];
} Game;

// The place of a node in the arena. 0 is no node.
typedef uint32_t Ref;

typedef struct {
    Cards board;  // the cards in columns
    Cards marks;  // on the board: at the bottom of a column; off it: home
    Ref parent;
    Ref next;         // in a queue
    uint8_t reserve;  // cards in the reserve
    uint8_t cursor;   // cards in the waste
    uint8_t redeals;
    uint8_t flag;  // its meaning belongs to the search that holds the node
    Card card;     // the move from the parent
    uint8_t onto;
    uint16_t cost;  // shifts between columns in a row; in shorten.h, all moves from the root
} Node;

// A node that also says what each card lies on: a card, or ONTO_COLUMN plus a column; 0 off the
// board. Nodes of sets.h are stored without `under`.
typedef struct {
    Node node;
    uint8_t under[CARD_BITS];
} State;

// A card can go home or to a column, and there may be a deal.
enum { MOST_CHILDREN = (1 + COLUMNS) * DECK + 1 };

static inline Cards home_of(const Node *node) { return node->marks & ~node->board; }
static inline Cards bottoms_of(const Node *node) { return node->marks & node->board; }

static inline Cards talon_of(const Game *game, const Node *node) {
    return game->talon & ~(node->board | node->marks);
}

// The reserve's top card when it has this many left, or nothing.
static inline Cards top_of_reserve(const Game *game, unsigned left) {
    return left ? only(game->reserve[left - 1]) : 0;
}

static inline bool refills(const Game *game, const Node *node) {
    return game->refill && node->reserve;
}

// These cards, and those that could stand in for them in a column.
static inline Cards alike(const Game *game, Cards cards) {
    if (game->build == BUILD_SUIT) return cards;
    Kinds kinds = kinds_once(cards);
    return cards_of(game->build == BUILD_ANY ? kinds | other_colour(kinds) : kinds);
}

// The cards that may be built on any of `hosts`.
static inline Cards guests_for(const Game *game, Cards hosts) {
    if (game->build == BUILD_SUIT) return previous_in_suit(hosts) & cards_of(game->guests);
    return cards_of(guests_of(kinds_once(alike(game, hosts))) & game->guests);
}

// The cards that any of `guests` may be built on.
static inline Cards hosts_for(const Game *game, Cards guests) {
    guests &= cards_of(game->guests);
    if (game->build == BUILD_SUIT) return next_in_suit(guests);
    return cards_of(hosts_of(kinds_once(alike(game, guests))));
}

// The foundations' cards that may come back to a column.
static inline Cards returning(const Game *game, const Node *node) {
    if (!game->take_back) return 0;
    Cards above_base = home_of(node) & ~cards_of(BASE_KINDS);
    return above_base & ~previous_in_suit(above_base);
}

// Which of these cards may start an empty column.
static inline Cards may_start_column(const Game *game, Cards from_waste, Cards from_elsewhere) {
    if (game->fill == FILL_WASTE) return from_waste;
    return (from_waste | from_elsewhere) & (game->fill == FILL_KING ? game->kings : ALL_CARDS);
}

// Takes a card from wherever it is and puts it down, leaving `under` and any refill to the caller.
static inline void put_card(Node *node, unsigned card, unsigned onto) {
    Cards bit = only(card);
    bool starts_column = onto >= ONTO_COLUMN && onto <= ONTO_EMPTY;
    node->board = onto == ONTO_HOME ? node->board & ~bit : node->board | bit;
    node->marks = onto == ONTO_HOME || starts_column ? node->marks | bit : node->marks & ~bit;
}

// A scout decides positions of an easier game (relaxed.h or ranks.h), depth first, and remembers
// the answers.
//
// Every move there is progress, so there are no cycles. A node is stored as lost when it is
// entered, and changed to won when a descendant wins, or when the scout gives up: "won" only means
// that nothing is pruned.
#pragma once

#include "deadline.h"
#include "deadlock.h"
#include "ranks.h"
#include "relaxed_piles.h"
#include "table.h"

typedef enum { PENDING, LOST, WON, NO_MEMORY } Outcome;

// A card is built once and goes home once, which bounds a line. No node has more children than the
// ordered cards, the bottoms and the reserve's top on each column, and a card of each suit home.
enum {
    MOST_SCOUTS = 4,
    MOST_ORDERED = 18,
    STACK_NODES = 2 * DECK * ((MOST_ORDERED + COLUMNS + 1) * COLUMNS + SUITS),
};

// Scouts form a ladder, each closer to the real game than the one below, which it asks first.
typedef struct Scout {
    Relaxed relaxed;
    Table table;
    struct Scout *below;
    Node *stack, *top;
    size_t stride;  // the Nodes that one entry of the stack takes
    Deadlines *deadlines;  // NULL unless its game is that of ranks.h
    uint64_t patience;     // the nodes that it may still spend on this question
} Scout;

static bool open_scout(Scout *scout, Arena *arena, Scout *below, Deadlines *deadlines) {
    const Game *game = &scout->relaxed.game;
    scout->below = below, scout->deadlines = deadlines, scout->patience = UINT64_MAX;
    bool by_columns = game->group == GROUP_WHOLE && !game->take_back && !deadlines;
    scout->stride = by_columns ? sizeof(State) / sizeof(Node) : 1;
    scout->top = scout->stack = allocate(arena, STACK_NODES * scout->stride * sizeof(Node));
    return scout->stack && open_table(&scout->table, arena, by_columns);
}

static inline bool is_thinking(const Scout *scout) {
    return scout && scout->top != scout->stack;
}

static inline Outcome recall(const Scout *scout, const Arena *arena, const Node *node,
                             Probe *probe) {
    const Game *game = &scout->relaxed.game;
    if (!node->reserve && !(scout->deadlines && talon_of(game, node))) return WON;
    if (is_deadlocked(game, node)) return LOST;
    *probe = start_probe(&scout->table, node);
    for (const Node *known; (known = next_match(&scout->table, arena, node, probe));) {
        if (known->flag == WON ? covers(game, node, known) : covers(game, known, node))
            return known->flag;
    }
    return PENDING;
}

// Whether the easier game is won from a node of a harder one. After PENDING, call `think` until
// the scout has finished, and ask again. With no scout, anything may be won.
static inline Outcome ask(Scout *scout, const Arena *arena, const Node *harder) {
    if (!scout || (!harder->reserve && !scout->deadlines)) return WON;
    *scout->top = scout->deadlines ? *harder : relax_node(&scout->relaxed, harder);
    scout->top->parent = 0;
    if (scout->deadlines) forget_suits(&scout->relaxed.game, scout->top);
    if (scout->table.by_columns) relax_piles((const State *)harder, (State *)scout->top);
    Probe probe;
    Outcome outcome = recall(scout, arena, scout->top, &probe);
    if (outcome == PENDING && !scout->patience) return WON;
    if (outcome == PENDING) scout->top += scout->stride;
    return outcome;
}

static inline void mark_won(Scout *scout, const Arena *arena, Ref ref) {
    for (; ref; ref = node_at(arena, ref)->parent) node_at(arena, ref)->flag = WON;
    scout->top = scout->stack;
}

static inline void push_children(Scout *scout, const Node *node, Ref ref) {
    Node *child = scout->top;
    scout->top =
        scout->deadlines ? expand_ranks(&scout->relaxed.game, node, child)
        : scout->table.by_columns
            ? &expand_relaxed_piles(&scout->relaxed, (const State *)node, (State *)child)->node
            : expand_relaxed(&scout->relaxed, node, child);
    for (; child < scout->top; child += scout->stride) {
        child->parent = ref;
        if (is_large(&scout->table)) start_probe(&scout->table, child);  // fetches its slot early
    }
}

// Searches one node, passing over those already known. Returns false when memory has run out.
static inline bool think(Scout *scout, Arena *arena) {
    for (; is_thinking(scout); scout->top -= scout->stride) {
        Node *node = scout->top - scout->stride;
        Probe probe;
        Outcome known = recall(scout, arena, node, &probe);
        if (known == LOST) continue;
        if (known == WON || !scout->patience) {
            mark_won(scout, arena, node->parent);
            break;
        }
        Outcome outlook = ask(scout->below, arena, node);
        if (outlook == PENDING) break;
        if (scout->deadlines && misses_deadline(&scout->relaxed.game, scout->deadlines, node)) {
            if (node->parent) continue;  // most do, and are cheaper to test again than to store
            outlook = LOST;
        }
        scout->patience--;
        node->flag = LOST;
        Ref ref = insert(&scout->table, arena, node, probe);
        scout->top = node;
        if (ref && outlook == WON) push_children(scout, node_at(arena, ref), ref);
        return ref;
    }
    return true;
}

// The nodes waiting to be searched, in rows by how far they have got. Taking the best node of each
// row in turn keeps one hopeless region from holding up the search, and repeats no work as restarts
// would.
#pragma once

#include "arena.h"

enum { ROWS = 256, PRIORITIES = 256 };

typedef struct {
    uint64_t rows[ROWS / 64];                // those with a node
    uint64_t filled[ROWS][PRIORITIES / 64];  // set only for those rows
    Ref heads[ROWS][PRIORITIES];             // set only where filled
    unsigned row;                            // the row last taken from
    unsigned taken;                          // and how often since moving to it
    uint32_t count;                          // of all that wait
} Frontier;

static void open_frontier(Frontier *frontier) {
    for (unsigned word = 0; word < ROWS / 64; word++) frontier->rows[word] = 0;
    frontier->row = frontier->taken = frontier->count = 0;
}

// Lower priorities leave first, and of equals the newest.
static inline void enqueue(Frontier *frontier, const Arena *arena, Ref ref, unsigned row,
                           unsigned priority) {
    if (priority >= PRIORITIES) priority = PRIORITIES - 1;
    uint64_t *filled = frontier->filled[row];
    if (!has(frontier->rows[row / 64], row % 64)) filled[0] = filled[1] = filled[2] = filled[3] = 0;
    node_at(arena, ref)->next =
        has(filled[priority / 64], priority % 64) ? frontier->heads[row][priority] : 0;
    frontier->heads[row][priority] = ref;
    frontier->count++;
    filled[priority / 64] |= only(priority % 64);
    frontier->rows[row / 64] |= only(row % 64);
}

// The next row with a node, going round. There must be one.
static inline unsigned next_row(const Frontier *frontier) {
    unsigned word = frontier->row / 64;
    uint64_t rows = frontier->rows[word] & ~(uint64_t)1 << frontier->row % 64;
    while (!rows) rows = frontier->rows[word = (word + 1) % (ROWS / 64)];
    return word * 64 + first_card(rows);
}

// Moves on to the next row after `stay` more nodes from this one. Returns 0 when no node is
// waiting.
static inline Ref dequeue(Frontier *frontier, const Arena *arena, unsigned stay) {
    if (!frontier->count) return 0;
    frontier->count--;
    if (frontier->taken++ >= stay || !has(frontier->rows[frontier->row / 64], frontier->row % 64)) {
        frontier->row = next_row(frontier);
        frontier->taken = 0;
    }
    unsigned row = frontier->row, word = 0;
    uint64_t *filled = frontier->filled[row];
    while (!filled[word]) word++;
    Ref *head = &frontier->heads[row][word * 64 + first_card(filled[word])], ref = *head;
    *head = node_at(arena, ref)->next;
    if (!*head) filled[word] &= filled[word] - 1;
    if (!(filled[0] | filled[1] | filled[2] | filled[3]))
        frontier->rows[row / 64] &= ~only(row % 64);
    return ref;
}

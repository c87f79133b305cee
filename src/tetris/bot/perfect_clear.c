#include "tetris/bot/perfect_clear.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "tetris/bot/low_field.h"

enum {
    FAILURE_BITS = 18,
    WORD_BITS = 64,
    KIND_BITS = 3
};

/* The two pieces that can be played next. */
enum {
    PLAY_NEXT,
    PLAY_HELD,
    CHOICE_COUNT
};

struct frame {
    low_field board;
    enum block hold;
    int next; /* an index into the problem's pieces */
    int choice;
    enum block kind; /* that the choice plays */
    struct shallow_moves moves;
    int tried;
};

struct failure {
    low_field board;
    uint64_t pieces;
};

struct perfect_clear {
    struct shallow_cache cache;
    struct failure *failures;
    struct clear_problem problem;
    int rows; /* the height that is being tried */
    struct frame stack[CLEAR_PIECES + 1];
    int depth;
};

struct perfect_clear *perfect_clear_create(enum rotation rotation, enum clear_use use)
{
    static const struct {
        int slot_bits;
        int foresight;
    } sizes[] = {[CLEAR_ONE_QUEUE] = {15, 0}, [CLEAR_MANY_QUEUES] = {19, 3}};
    struct perfect_clear *search = NEW(struct perfect_clear);
    shallow_cache_create(&search->cache, rotation, sizes[use].slot_bits, sizes[use].foresight);
    search->failures = NEW_ARRAY(struct failure, (size_t)1 << FAILURE_BITS);
    return search;
}

void perfect_clear_destroy(struct perfect_clear *search)
{
    if (search != NULL) {
        shallow_cache_free(&search->cache);
        free(search->failures);
        free(search);
    }
}

void perfect_clear_begin(struct perfect_clear *search, const struct clear_problem *problem)
{
    search->problem = *problem;
    search->rows = well_height(&problem->well) > 0 ? well_height(&problem->well) - 1 : 0;
    search->depth = 0;
}

static enum block piece_at(const struct clear_problem *problem, int index)
{
    return index < problem->count ? problem->pieces[index] : BLOCK_NONE;
}

/* A J or an L always tilts the balance of the columns by one, a T may, and an I may by two. */
static bool pieces_can_do(const struct clear_problem *problem, const struct frame *frame,
                          struct failure *key)
{
    const int needed = low_field_empty_cells(frame->board) / PIECE_CELLS;
    int counts[BLOCK_L + 1] = {0};
    counts[frame->hold]++;
    *key = (struct failure){frame->board,
                            (uint64_t)(1 + problem->has_hold) << KIND_BITS | frame->hold};
    const int end = frame->next + needed + (problem->has_hold && frame->hold == BLOCK_NONE);
    for (int i = frame->next; i < end; i++) {
        counts[piece_at(problem, i)]++;
        key->pieces = key->pieces << KIND_BITS | piece_at(problem, i);
    }
    const int reach = counts[BLOCK_J] + counts[BLOCK_L] + counts[BLOCK_T] + 2 * counts[BLOCK_I];
    const int known = 1 + end - frame->next - counts[BLOCK_NONE];
    return known >= needed && abs(low_field_imbalance(frame->board)) <= reach;
}

static struct failure *failure_slot(const struct perfect_clear *search, struct failure key)
{
    return &search->failures[(key.board * GOLDEN_RATIO + key.pieces) * GOLDEN_RATIO >>
                             (WORD_BITS - FAILURE_BITS)];
}

static void push(struct perfect_clear *search, low_field board, enum block hold, int next)
{
    struct frame *frame = &search->stack[search->depth];
    struct failure key;
    frame->board = board;
    frame->hold = hold;
    frame->next = next;
    frame->choice = -1;
    frame->moves.count = 0;
    frame->tried = 0;
    if (pieces_can_do(&search->problem, frame, &key)) {
        const struct failure *known = failure_slot(search, key);
        search->depth += known->board != key.board || known->pieces != key.pieces;
    }
}

/* False if there is no greater height to try. */
static bool try_higher(struct perfect_clear *search)
{
    if (search->rows >= CLEAR_ROWS) {
        return false;
    }
    const low_field board = low_field_of(&search->problem.well, ++search->rows);
    if (low_field_empty_cells(board) % PIECE_CELLS == 0) {
        push(search, board, search->problem.hold, 0);
    }
    return true;
}

/* Goes on to the frame's other choice of piece, or else gives it up. */
static void choose_again(struct perfect_clear *search, struct frame *frame)
{
    const struct clear_problem *problem = &search->problem;
    const bool barred = search->depth == 1 && problem->hold_spent;
    const enum block next = piece_at(problem, frame->next);
    if (++frame->choice == CHOICE_COUNT) {
        struct failure key;
        if (!barred && pieces_can_do(problem, frame, &key)) {
            *failure_slot(search, key) = key;
        }
        search->depth--;
        return;
    }
    const enum block held =
        frame->hold != BLOCK_NONE ? frame->hold : piece_at(problem, frame->next + 1);
    const bool may_hold = problem->has_hold && !barred && frame->hold != next;
    frame->kind = frame->choice == PLAY_NEXT ? next : (may_hold ? held : BLOCK_NONE);
    frame->tried = 0;
    frame->moves.count = 0;
    if (frame->kind != BLOCK_NONE) {
        frame->moves = low_field_moves(&search->cache, frame->board, frame->kind);
    }
}

static void write_solution(const struct perfect_clear *search, struct clear_solution *solution)
{
    solution->count = search->depth;
    for (int i = 0; i < search->depth; i++) {
        const struct frame *frame = &search->stack[i];
        solution->pieces[i] =
            low_field_piece(&search->cache, frame->kind, frame->moves.at[frame->tried - 1]);
    }
}

enum clear_state perfect_clear_search(struct perfect_clear *search, long steps,
                                      struct clear_solution *solution)
{
    for (const long start = search->cache.work; search->cache.work - start < steps;) {
        if (search->depth == 0) {
            if (!try_higher(search)) {
                return CLEAR_IMPOSSIBLE;
            }
            continue;
        }
        struct frame *frame = &search->stack[search->depth - 1];
        if (frame->tried == frame->moves.count) {
            choose_again(search, frame);
            steps--;
            continue;
        }
        const low_field after = low_field_after(&search->cache, frame->board, frame->kind,
                                                frame->moves.at[frame->tried++]);
        if (after == LOW_FIELD_DONE) {
            write_solution(search, solution);
            return CLEAR_FOUND;
        }
        if (frame->choice == PLAY_NEXT) {
            push(search, after, frame->hold, frame->next + 1);
        } else {
            push(search, after, piece_at(&search->problem, frame->next),
                 frame->next + 1 + (frame->hold == BLOCK_NONE));
        }
    }
    return CLEAR_SEARCHING;
}

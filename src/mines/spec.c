#include "mines/spec.h"

#include "base/language.h"
#include "base/memory.h"
#include "mines/rules/deal.h"
#include "mines/rules/grid.h"
#include "mines/rules/setup.h"
#include "ui/keymap.h"

enum {
    BEGINNER_SIDE = 9,
    BEGINNER_MINES = 10,
    PROGRESS_SIZE = 1000
};

/* Each table is in the order of its enum. */

const struct parameter level_parameters[LEVEL_MINES + 1] = {
    {HEADER_WIDTH, N_("Columns"), PARAMETER_NUMBER, LEVEL_LEAST_SIDE, GRID_SIDE_LIMIT,
     .fallback = BEGINNER_SIDE},
    {HEADER_HEIGHT, N_("Rows"), PARAMETER_NUMBER, LEVEL_LEAST_SIDE, GRID_SIDE_LIMIT,
     .fallback = BEGINNER_SIDE},
    {HEADER_MINES, N_("Mines"), PARAMETER_NUMBER, 1, GRID_CELL_LIMIT - 1,
     .fallback = BEGINNER_MINES},
};

static const struct choice first_clicks[] = {
    [DEALING_SAFE] = {"safe", N_("Is safe")},
    [DEALING_OPENING] = {"opening", N_("Opens an area")},
    {0},
};

static const struct choice symbol_sets[] = {
    {"plain", N_("Plain")},
    [SYMBOLS_EMOJI] = {"emoji", N_("Emoji")},
    [SYMBOLS_WIDE_DIGITS] = {"wide", N_("Wide digits")},
    [SYMBOLS_EMOJI | SYMBOLS_WIDE_DIGITS] = {"both", N_("Emoji and wide")},
    {0},
};

static const struct parameter settings[] = {
    {.key = "question_marks", .label = N_("Question marks"), .type = PARAMETER_TOGGLE},
    {"first_click", N_("First click"), PARAMETER_CHOICE, .choices = first_clicks},
    {.key = "no_guess", .label = N_("No guessing"), .type = PARAMETER_TOGGLE},
    {"symbols", N_("Symbols"), PARAMETER_CHOICE, .choices = symbol_sets},
    {.key = "left_flags", .label = N_("Left button flags"), .type = PARAMETER_TOGGLE},
    {.key = "left_chords", .label = N_("Left click chords"), .type = PARAMETER_TOGGLE},
    {.key = "flags", .label = N_("Flags"), .type = PARAMETER_TOGGLE},
    {.key = "auto_flag", .label = N_("Flag around a number (aid)"), .type = PARAMETER_TOGGLE},
    {.key = "loss_marks", .label = N_("Marks after a loss"), .type = PARAMETER_TOGGLE},
    {.key = "side_panel", .label = N_("Side panel"), .type = PARAMETER_TOGGLE},
    {.key = "welcome", .type = PARAMETER_TOGGLE},
    {.key = "lessons_done", .type = PARAMETER_TEXT, .maximum = PROGRESS_SIZE},
    {.key = "mistakes_mended", .type = PARAMETER_TEXT, .maximum = PROGRESS_SIZE},
};

static const struct action actions[] = {
    {"left", .label = N_("Move left")},
    {"right", .label = N_("Move right")},
    {"up", .label = N_("Move up")},
    {"down", .label = N_("Move down")},
    {"open", .label = N_("Open, or chord")},
    {"flag", .label = N_("Flag")},
    {"next_covered", .label = N_("Next covered cell")},
    {"previous_covered", .label = N_("Previous covered cell")},
    {"left_edge", .label = N_("To the left edge")},
    {"right_edge", .label = N_("To the right edge")},
    {"top_edge", .label = N_("To the top edge")},
    {"bottom_edge", .label = N_("To the bottom edge")},
    {"hint", .label = N_("Hint")},
    {"odds", .label = N_("Show the odds")},
    {"watch", .label = N_("Watch the solver")},
    {"undo", .label = N_("Undo the fatal click")},
    {"retry", .label = N_("Retry this board")},
    {"custom", N_("Custom"), .opens_dialog = true},
    {"mine_map", N_("Mine map"), .opens_dialog = true},
    {"result", N_("Result"), .opens_dialog = true},
    {"review", .label = N_("Review the game")},
    {"learn", N_("Learn"), .opens_dialog = true},
    {"mistakes", .label = N_("Your mistakes")},
    {"switches", N_("Switches"), .opens_dialog = true},
    {"paste", N_("Paste a board"), .opens_dialog = true},
    {"export", N_("Export last game"), .opens_dialog = true},
    {"race", N_("Race the solver"), .opens_dialog = true},
    {"beginner", .label = N_("Beginner")},
    {"intermediate", .label = N_("Intermediate")},
    {"expert", .label = N_("Expert")},
};

static const int visitor_actions[] = {SHARED_VISITOR_ACTIONS,
                                      ACTION_CURSOR_LEFT,
                                      ACTION_CURSOR_RIGHT,
                                      ACTION_CURSOR_UP,
                                      ACTION_CURSOR_DOWN,
                                      ACTION_OPEN,
                                      ACTION_FLAG,
                                      ACTION_NEXT_COVERED,
                                      ACTION_PREVIOUS_COVERED,
                                      ACTION_LEFT_EDGE,
                                      ACTION_RIGHT_EDGE,
                                      ACTION_TOP_EDGE,
                                      ACTION_BOTTOM_EDGE,
                                      ACTION_HINT,
                                      ACTION_ODDS,
                                      ACTION_DEMO,
                                      ACTION_UNDO,
                                      ACTION_RETRY,
                                      ACTION_CUSTOM,
                                      ACTION_MINE_MAP,
                                      ACTION_RESULT,
                                      ACTION_REVIEW,
                                      ACTION_LEARN,
                                      ACTION_MISTAKES,
                                      ACTION_SWITCHES,
                                      ACTION_PASTE,
                                      ACTION_RACE,
                                      ACTION_BEGINNER,
                                      ACTION_INTERMEDIATE,
                                      ACTION_EXPERT,
                                      NO_ACTION};

static const char *const roles[] = {
    "frame",    "light",    "shadow",   "covered",      "open",     "cursor",    "flag",
    "mine",     "exploded", "counter",  "counter_text", "face",     "face_text", "safe",
    "risky",    "mined",    "clue",     "number_1",     "number_2", "number_3",  "number_4",
    "number_5", "number_6", "number_7", "number_8",
};

static const struct glyph_type glyphs[] = {
    {"covered", 2},    {"flag", 1},      {"question", 1},        {"mine", 1},  {"exploded", 1},
    {"wrong_flag", 1}, {"safe", 1},      {"mined", 1},           {"clue", 1},  {"face_calm", 2},
    {"face_tense", 2}, {"face_dead", 2}, {"face_victorious", 2}, {"guess", 1}, {"star", 1},
    {"group_a", 1},    {"group_b", 1},
};

static bool check_level(const struct values *values, struct error *error)
{
    const struct size size = {values->of[LEVEL_WIDTH], values->of[LEVEL_HEIGHT]};
    return mines_check_count(size, values->of[LEVEL_MINES], error);
}

/* The build compiles conf/cmines.cfg in. */
extern const char builtin_cmines_cfg[];

const struct spec mines_spec = {
    .program = "cmines",
    .builtin = builtin_cmines_cfg,
    .preset_key = "level",
    .preset_list = "levels",
    .preset = {level_parameters, COUNT_OF(level_parameters)},
    .required_count = LEVEL_MINES + 1,
    .check_preset = check_level,
    .variant = &dealing_parameter,
    .settings = {settings, COUNT_OF(settings)},
    .actions = actions,
    .action_count = COUNT_OF(actions),
    .visitor_actions = visitor_actions,
    .roles = roles,
    .role_count = COUNT_OF(roles),
    .glyphs = glyphs,
    .glyph_count = COUNT_OF(glyphs),
};

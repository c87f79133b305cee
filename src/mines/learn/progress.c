#include "mines/learn/progress.h"

#include <stdlib.h>
#include <strings.h>

#include "base/lines.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/spec.h"
#include "session/session.h"
#include "session/settings.h"

/* Returns how often `text` has `word`, and appends its other words to `others`. */
static int count_word(const char *text, const char *word, struct buffer *others)
{
    char *words = string_copy(text);
    int count = 0;
    for (char *rest = words; *rest != '\0';) {
        const char *next = word_next(&rest);
        if (strcasecmp(next, word) == 0) {
            count++;
        } else if (others != NULL) {
            buffer_join(others, " ", next);
        }
    }
    free(words);
    return count;
}

static void set_count(struct session *session, int setting, const char *word, int count)
{
    struct buffer words = {0};
    count_word(config_text(session->config, setting), word, &words);
    for (int i = 0; i < count; i++) {
        buffer_join(&words, " ", word);
    }
    settings_set_text(session, setting, buffer_text(&words));
    buffer_free(&words);
}

bool progress_has_finished(const struct config *config, const char *lesson)
{
    return count_word(config_text(config, SETTING_LESSONS_DONE), lesson, NULL) > 0;
}

void progress_note_finished(struct session *session, const char *lesson)
{
    set_count(session, SETTING_LESSONS_DONE, lesson, 1);
}

int progress_streak(const struct config *config, enum pattern pattern)
{
    return min_int(
        count_word(config_text(config, SETTING_MISTAKES_MENDED), pattern_name(pattern), NULL),
        STREAK_LIMIT);
}

void progress_note_answer(struct session *session, enum pattern pattern, bool right)
{
    const int streak =
        right ? min_int(progress_streak(session->config, pattern) + 1, STREAK_LIMIT) : 0;
    set_count(session, SETTING_MISTAKES_MENDED, pattern_name(pattern), streak);
}

/* Appends the words of `text` that this copy has changed the count of, or those that it has not. */
static void keep_words(const char *text, struct setting_versions versions, bool changed,
                       struct buffer *out)
{
    char *words = string_copy(text);
    for (char *rest = words; *rest != '\0';) {
        const char *word = word_next(&rest);
        if ((count_word(versions.ours, word, NULL) != count_word(versions.base, word, NULL)) ==
            changed) {
            buffer_join(out, " ", word);
        }
    }
    free(words);
}

bool progress_merge(int setting, struct setting_versions versions, struct buffer *out)
{
    keep_words(versions.theirs, versions, false, out);
    keep_words(versions.ours, versions, true, out);
    return setting == SETTING_LESSONS_DONE || setting == SETTING_MISTAKES_MENDED;
}

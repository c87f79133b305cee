#include "tetris/versus/bot_record.h"

#include <stdio.h>

#include "session/session.h"
#include "session/settings.h"
#include "tetris/spec.h"

enum {
    MATCH_LIMIT = 999999
};

static int scan_count(const char **text)
{
    uint64_t count = 0;
    *text += **text == ' ' || **text == '-';
    return number_scan(text, &count) ? (int)(count < MATCH_LIMIT ? count : MATCH_LIMIT) : 0;
}

struct bot_record bot_record_against(const struct config *config, int strength)
{
    const char *text = config_text(config, TETRIS_SETTING_BOT_RECORD);
    struct bot_record record = {0};
    for (int i = 0; i <= strength; i++) {
        record.won = scan_count(&text);
        record.lost = scan_count(&text);
    }
    return record;
}

struct numeral bot_record_write(struct bot_record record)
{
    struct numeral text;
    snprintf(text.text, sizeof text.text, "%d-%d", record.won, record.lost);
    return text;
}

void bot_record_add(struct session *session, int strength, bool won)
{
    struct buffer text = {0};
    for (int i = 0; i < STRENGTH_COUNT; i++) {
        struct bot_record record = bot_record_against(session->config, i);
        record.won += i == strength && won;
        record.lost += i == strength && !won;
        buffer_join(&text, " ", bot_record_write(record).text);
    }
    settings_set_text(session, TETRIS_SETTING_BOT_RECORD, buffer_text(&text));
    buffer_free(&text);
}

bool bot_record_merge(int setting, struct setting_versions versions, struct buffer *out)
{
    for (int i = 0; i < 2 * STRENGTH_COUNT; i++) {
        const int added = scan_count(&versions.ours) - scan_count(&versions.base);
        buffer_join(out, i % 2 == 0 ? " " : "-",
                    number_plain(max_int(scan_count(&versions.theirs) + added, 0)).text);
    }
    return setting == TETRIS_SETTING_BOT_RECORD;
}

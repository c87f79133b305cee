#include "tetris/training/practice.h"

#include "base/number.h"
#include "session/session.h"
#include "sys/clock.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"

struct header practice_header(const struct session *session, const struct position *position)
{
    struct header header = {0};
    tetris_write_mode(session->config, PRACTICE_MODE, &header);
    header_set(&header, HEADER_UNRANKED, UNRANKED_GIVEN);
    position_write(position, &header);
    return header;
}

void practice_play(struct session *session, struct header *header)
{
    struct seat seat;
    struct error error;
    tetris_prepare(session->config, header);
    header_set_seed(header, random_next(&session->random));
    header_set(header, HEADER_DATE, number_plain(clock_date()).text);
    if (seat_start(&seat, &tetris_rules, header, &error)) {
        session_post_play(session, seat, ORIGIN_GIVEN);
    } else {
        session_notify(session, "%s", error.message);
    }
    header_free(header);
}

void practice_from(struct session *session, const struct position *position)
{
    header_free(&session->setup);
    session->setup = practice_header(session, position);
    session_post_new_game(session, ORIGIN_GIVEN);
}

#include "tetris/training/practice.h"

#include "session/session.h"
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
    header_remove(header, HEADER_SEED);
    session_complete_header(session, header);
    session_play(session, header, ORIGIN_GIVEN, BY_HEADER);
}

void practice_from(struct session *session, const struct position *position)
{
    header_free(&session->setup);
    session->setup = practice_header(session, position);
    session_post_new_game(session, ORIGIN_GIVEN);
}

#include "mines/view/lesson.h"

#include "base/language.h"
#include "mines/learn/lesson_play.h"
#include "mines/spec.h"
#include "ui/text.h"

static void write_place(const struct lesson_play *play, struct buffer *out)
{
    if (play->lesson == OWN_MISTAKES) {
        buffer_printf(out, "%s · %d/%d", _("Your mistakes"), play->step + 1, MISTAKE_ROUNDS);
        return;
    }
    const struct lesson *lesson = &play->course->lessons[play->lesson];
    buffer_printf(out, _("Lesson %d of %d: %s"), play->lesson + 1, play->course->count,
                  _(lesson->title));
    if (play->step >= lesson->step_count) {
        buffer_printf(out, " · %s %d/%d", _("Drill"), play->step - lesson->step_count + 1,
                      DRILL_ROUNDS);
    }
}

static void write_prompt(const struct lesson_play *play, const struct scene *scene, int width,
                         struct buffer *out)
{
    const struct key_name open = config_key_label(scene->config, scene->look, ACTION_OPEN);
    const struct key_name flag = config_key_label(scene->config, scene->look, ACTION_FLAG);
    if (play->phase != LESSON_WAITING) {
        buffer_printf(out, _("Click, or press %s, to go on"), open.text);
    } else if (play->exercise.goal == GOAL_CHORD) {
        buffer_printf(out, _("Click the number, or press %s on it"), open.text);
    } else {
        buffer_printf(out, _("A click or %s opens; a right click or %s flags"), open.text,
                      flag.text);
        if (text_width(buffer_text(out)) > width) {
            buffer_truncate(out, 0);
            buffer_printf(out, _("%s opens, %s flags"), open.text, flag.text);
        }
    }
}

void mines_draw_lesson(const struct mines_front *front, const struct scene *scene,
                       struct canvas *canvas, const struct look *look, struct rect room)
{
    const struct lesson_play *play = lesson_of(scene);
    const struct style style = look_text(look, ROLE_TEXT, ROLE_BACKGROUND);
    struct buffer place = {0};
    struct buffer words = {0};
    struct buffer prompt = {0};
    write_place(play, &place);
    if (hint_shows(&front->aids.hint, scene)) {
        hint_write(&front->aids.hint, &front->cursor, scene, &words, &prompt);
    } else {
        buffer_add(&words, hint_text(&play->script));
    }
    if (prompt.length == 0) {
        write_prompt(play, scene, room.width, &prompt);
    }

    /* In a narrow window the words come first. */
    const int spare = room.height - text_wrapped_height(buffer_text(&words), room.width);
    canvas_fill(canvas, rect_inset(room, -1, 0), ' ', style);
    if (spare > 0) {
        canvas_label(canvas, rect_row(room, room.height - 1), ALIGN_CENTRE, buffer_text(&prompt),
                     style);
    }
    if (spare > 1) {
        canvas_label(canvas, room, ALIGN_CENTRE, buffer_text(&place), style);
        room.y++;
        room.height--;
    }
    canvas_paragraph(canvas, room, ALIGN_CENTRE, buffer_text(&words),
                     style_with(style, STYLE_BOLD));
    buffer_free(&prompt);
    buffer_free(&words);
    buffer_free(&place);
}

#include "arcade/store/name.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/language.h"
#include "base/utf8.h"
#include "store/spec.h"

#define GUEST_WORD "guest"

/* Returns its width in columns, or 0 if it has anything that a name may not. */
static int fold(const char *name, struct buffer *folded)
{
    /* The visitor's own locale may know nothing beyond ASCII. */
    const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t before = uselocale(unicode);
    bool sound = true;
    int width = 0;
    for (uint32_t code = 0; (code = utf8_next(&name)) != 0;) {
        const bool joins = width > 0 && (code == '-' || code == '_');
        sound = sound && (joins || (iswalnum(code) && wcwidth((wchar_t)code) > 0));
        width += wcwidth((wchar_t)code);
        utf8_append(folded, towlower(towupper(code)));
    }
    uselocale(before);
    if (unicode != (locale_t)0) {
        freelocale(unicode);
    }
    return sound ? width : 0;
}

static bool is_like_a_guest(const char *folded)
{
    const size_t length = strlen(GUEST_WORD);
    return strncmp(folded, GUEST_WORD, length) == 0 &&
           folded[length + strspn(folded + length, "0123456789-_")] == '\0';
}

bool name_folder(const char *name, struct short_path *folder, struct error *error)
{
    struct buffer folded = {0};
    const int width = fold(name, &folded);
    const bool reserved = is_like_a_guest(buffer_text(&folded));
    *folder = short_path("players/%s", buffer_text(&folded));
    buffer_free(&folded);
    if (width == 0 || width > NAME_COLUMNS || strlen(name) >= PLAYER_NAME_SIZE) {
        return error_set(error,
                         _("A name has 1 to %d letters and digits, and may have - and _ inside."),
                         NAME_COLUMNS);
    }
    return !reserved || error_set(error, "%s", _("That name is kept for guests."));
}

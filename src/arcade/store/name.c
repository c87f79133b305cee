#include "arcade/store/name.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <uninorm.h>
#include <wchar.h>
#include <wctype.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "store/spec.h"

#define GUEST_WORD "guest"

/* Letters that look like the Latin ones below them, as capitals or as they are. */
static const wchar_t look_alikes[] = L"авсԁеһніјкӏморԛѕтԝхуαβεηικμνορτχυζгɑɡıǀ";
static const char latin_letters[] = "abcdehhijklmopqstwxyabehikmnoptxyzragil";

/* The scripts that one language mixes in ordinary writing. Any other must stand alone. */
static const char *const mixtures[] = {" Latin Han Hiragana Katakana ", " Latin Han Hangul ",
                                       " Latin Han Bopomofo "};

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

bool name_folder(const char *name, struct short_path *folder, struct error *error)
{
    struct buffer folded = {0};
    const int width = fold(name, &folded);
    *folder = short_path("players/%s", buffer_text(&folded));
    buffer_free(&folded);
    if (width == 0 || width > NAME_COLUMNS || strlen(name) >= PLAYER_NAME_SIZE) {
        return error_set(error,
                         _("A name has 1 to %d letters and digits, and may have - and _ inside."),
                         NAME_COLUMNS);
    }
    return true;
}

/* After NFKC and case folding. */
static struct short_path normal_form(const char *name)
{
    size_t length = 0;
    uint8_t *bytes =
        u8_casefold((const uint8_t *)name, strlen(name), NULL, UNINORM_NFKC, NULL, &length);
    const struct short_path normal =
        short_path("%.*s", (int)length, bytes != NULL ? (const char *)bytes : "");
    free(bytes);
    return normal;
}

struct short_path name_skeleton(const char *name)
{
    const struct short_path normal = normal_form(name);
    const char *rest = normal.text;
    struct buffer text = {0};
    for (uint32_t code = 0; (code = utf8_next(&rest)) != 0;) {
        const wchar_t *alike = wcschr(look_alikes, (wchar_t)code);
        if (!uc_is_property_default_ignorable_code_point(code)) {
            utf8_append(&text, alike != NULL ? (uint32_t)latin_letters[alike - look_alikes] : code);
        }
    }
    const struct short_path skeleton = short_path("%s", buffer_text(&text));
    buffer_free(&text);
    return skeleton;
}

static bool is_visible(const char *normal)
{
    for (uint32_t code = 0; (code = utf8_next(&normal)) != 0;) {
        if (uc_is_property_default_ignorable_code_point(code) || uc_is_property_white_space(code)) {
            return false;
        }
    }
    return true;
}

/* `scripts` has a blank on both sides of each. Digits and the like belong to every script. */
static bool is_written_in(const char *normal, const char *scripts)
{
    for (uint32_t code = 0; (code = utf8_next(&normal)) != 0;) {
        const uc_script_t *script = uc_script(code);
        const struct short_path word =
            short_path(" %s ", script != NULL ? script->name : "Unknown");
        if (strstr(" Common Inherited ", word.text) == NULL && strstr(scripts, word.text) == NULL) {
            return false;
        }
    }
    return true;
}

static bool has_one_alphabet(const char *normal)
{
    bool fits = false;
    for (size_t i = 0; i < COUNT_OF(mixtures); i++) {
        fits = fits || is_written_in(normal, mixtures[i]);
    }
    const char *rest = normal;
    for (uint32_t code = 0; !fits && (code = utf8_next(&rest)) != 0;) {
        const uc_script_t *script = uc_script(code);
        fits = script != NULL && is_written_in(normal, short_path(" %s ", script->name).text);
    }
    return fits;
}

/* Guests are shown as "Guest 7". */
static bool is_kept_back(const char *skeleton)
{
    const size_t length = strlen(GUEST_WORD);
    return strcmp(skeleton, "admin") == 0 || strcmp(skeleton, "root") == 0 ||
           (strncmp(skeleton, GUEST_WORD, length) == 0 &&
            skeleton[length + strspn(skeleton + length, "0123456789-_")] == '\0');
}

bool name_is_allowed(const char *name, struct error *error)
{
    struct short_path folder;
    if (!name_folder(name, &folder, error)) {
        return false;
    }
    const struct short_path normal = normal_form(name);
    if (!is_visible(normal.text)) {
        return error_set(error, "%s", _("A name cannot have blank or invisible characters."));
    }
    if (!has_one_alphabet(normal.text)) {
        return error_set(error, "%s",
                         _("A name cannot mix alphabets, such as Latin and Cyrillic."));
    }
    return !is_kept_back(name_skeleton(name).text) ||
           error_set(error, "%s", _("That name is reserved."));
}

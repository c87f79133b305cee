#include "arcade/store/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/store/limits.h"
#include "base/language.h"
#include "base/memory.h"
#include "sys/cfg.h"
#include "sys/files.h"
#include "sys/paths.h"
#include "sys/safe_file.h"
#include "sys/tree.h"

/* Slot N is byte N of this file. Its locks, unlike those of flock, can be asked about untaken. */
#define SLOTS_FILE PRESENCE_FOLDER "/slots"

enum {
    CARD_VERSION = 1,
    CARD_SIZE_LIMIT = 4096
};

static struct short_path card_file(int slot)
{
    return short_path(PRESENCE_FOLDER "/%d.cfg", slot);
}

bool card_is_watching(const struct card *card)
{
    return card->errand == ERRAND_WATCH_ROOM || card->errand == ERRAND_REPLAY ||
           card->errand == ERRAND_FOLLOW;
}

struct short_path card_folder(const struct card *card)
{
    return short_path(PRESENCE_FOLDER "/%d", card->slot);
}

struct short_path card_broadcast_folder(const struct card *card)
{
    return short_path(PRESENCE_FOLDER "/%d-broadcast", card->slot);
}

struct short_path card_broadcast(const struct card *card, const struct token *broadcast)
{
    return short_path("%s/%s.log", card_broadcast_folder(card).text, broadcast->text);
}

struct short_path room_socket(const struct token *room)
{
    return short_path(ROOMS_FOLDER "/%s", room->text);
}

/* A `length` of 0 is for all the slots from `slot` on. */
static struct flock lock_on(int slot, int length)
{
    return (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = slot, .l_len = length};
}

static bool is_held(int slots, int slot, int length)
{
    struct flock lock = lock_on(slot, length);
    return fcntl(slots, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

/* It stays blank if its session could not write it. */
static struct card read_card(int slot)
{
    struct card card = {.slot = slot};
    struct buffer bytes = {0};
    struct error ignored;
    config_t tree;
    config_init(&tree);
    if (file_read(card_file(slot).text, CARD_SIZE_LIMIT, &bytes, &ignored) &&
        cfg_parse(&tree, "", buffer_text(&bytes), bytes.length, &ignored)) {
        const config_setting_t *root = config_root_setting(&tree);
        cfg_copy_text(root, "key", card.key.text, sizeof card.key.text);
        cfg_copy_text(root, "address", card.address, sizeof card.address);
        cfg_copy_text(root, "name", card.name, sizeof card.name);
        cfg_copy_text(root, "program", card.program, sizeof card.program);
        cfg_copy_text(root, "room", card.room.text, sizeof card.room.text);
        cfg_copy_text(root, "broadcast", card.broadcast.text, sizeof card.broadcast.text);
        cfg_copy_text(root, "preset", card.preset, sizeof card.preset);
        card.process = (pid_t)cfg_count(root, "process", INT_MAX);
        card.errand = (enum errand_kind)cfg_count(root, "errand", ERRAND_FOLLOW);
        card.plays_daily = cfg_count(root, "daily", true) != 0;
    }
    config_destroy(&tree);
    buffer_free(&bytes);
    return card;
}

void presence_publish(const struct presence *presence)
{
    const struct card *card = &presence->card;
    const struct short_path draft = short_path("%s.new", card_file(card->slot).text);
    config_t tree;
    config_init(&tree);
    config_setting_t *root = config_root_setting(&tree);
    cfg_put_number(root, "version", CARD_VERSION);
    cfg_put_number(root, "process", card->process);
    cfg_put_text(root, "key", card->key.text);
    cfg_put_text(root, "address", card->address);
    cfg_put_text(root, "name", card->name);
    cfg_put_text(root, "program", card->program);
    cfg_put_text(root, "room", card->room.text);
    cfg_put_text(root, "broadcast", card->broadcast.text);
    cfg_put_text(root, "preset", card->preset);
    cfg_put_number(root, "errand", card->errand);
    cfg_put_number(root, "daily", card->plays_daily);
    struct buffer text = {0};
    cfg_write(&tree, &text);
    /* Not file_replace: a card is worth no wait for the disk. */
    const int file = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0) {
        if (descriptor_write(file, text.bytes, text.length)) {
            rename(draft.text, card_file(card->slot).text);
        }
        close(file);
    }
    buffer_free(&text);
    config_destroy(&tree);
}

void cards_read(struct cards *cards)
{
    const int slots = open(SLOTS_FILE, O_RDONLY | O_CLOEXEC);
    cards->count = 0;
    if (slots < 0) {
        return;
    }
    for (int slot = 1; is_held(slots, slot, 0); slot++) {
        if (is_held(slots, slot, 1)) {
            RESERVE(struct card, cards->items, cards->capacity, cards->count + 1);
            cards->items[cards->count++] = read_card(slot);
        }
    }
    close(slots);
}

static bool has_room_for(const struct card *card, const struct values *limits, struct error *error)
{
    struct cards cards = {0};
    int of_key = 0;
    int of_address = 0;
    cards_read(&cards);
    for (size_t i = 0; i < cards.count; i++) {
        of_key += card->key.text[0] != '\0' && strcmp(cards.items[i].key.text, card->key.text) == 0;
        of_address += strcmp(cards.items[i].address, card->address) == 0;
    }
    free(cards.items);
    if (limits->of[LIMIT_VISITORS] == 0) {
        return error_set(error, _("Sorry, the arcade is closed for now. Please try again later."));
    }
    if (of_key >= limits->of[LIMIT_SESSIONS_PER_KEY]) {
        return error_set(error,
                         _("Sorry, your key has too many sessions (limit: %d). Please close one."),
                         limits->of[LIMIT_SESSIONS_PER_KEY]);
    }
    if (of_address >= limits->of[LIMIT_SESSIONS_PER_ADDRESS]) {
        return error_set(error,
                         _("Sorry, your address has too many sessions (limit: %d). Try later."),
                         limits->of[LIMIT_SESSIONS_PER_ADDRESS]);
    }
    return (int)cards.count < limits->of[LIMIT_VISITORS] ||
           error_set(error,
                     _("Sorry, the arcade is full: it has room for %d. Please try again later."),
                     limits->of[LIMIT_VISITORS]);
}

static void clear_slot(const struct card *card)
{
    tree_remove(card_folder(card).text);
    tree_remove(card_broadcast_folder(card).text);
    unlink(card_file(card->slot).text);
}

static bool take_slot(struct presence *presence, struct error *error)
{
    struct card *card = &presence->card;
    card->process = getpid();
    presence->lock = open(SLOTS_FILE, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    for (card->slot = 1; is_held(presence->lock, card->slot, 1);) {
        card->slot++;
    }
    struct flock lock = lock_on(card->slot, 1);
    if (presence->lock < 0 || fcntl(presence->lock, F_OFD_SETLK, &lock) != 0) {
        return path_fail(SLOTS_FILE, errno, error);
    }
    clear_slot(card); /* after a session that was killed */
    presence_publish(presence);
    return true;
}

bool presence_enter(struct presence *presence, const struct values *limits, struct error *error)
{
    int door = -1;
    if (file_await_lock(SLOTS_FILE, &door, error) != ATTEMPT_DONE) {
        return false;
    }
    const bool entered = has_room_for(&presence->card, limits, error) && take_slot(presence, error);
    close(door);
    return entered;
}

void presence_leave(struct presence *presence)
{
    clear_slot(&presence->card);
    close(presence->lock);
}

/* A card names its room before the socket is made, so the sockets must be listed first. */
void rooms_sweep(void)
{
    glob_t sockets = {0};
    struct cards cards = {0};
    mkdir(ROOMS_FOLDER, S_IRWXU);
    glob(ROOMS_FOLDER "/*", 0, NULL, &sockets);
    cards_read(&cards);
    for (size_t i = 0; i < sockets.gl_pathc; i++) {
        bool used = false;
        for (size_t card = 0; card < cards.count; card++) {
            used =
                used || strcmp(room_socket(&cards.items[card].room).text, sockets.gl_pathv[i]) == 0;
        }
        if (!used) {
            unlink(sockets.gl_pathv[i]);
        }
    }
    free(cards.items);
    globfree(&sockets);
}

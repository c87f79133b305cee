/* The commands of kitty's graphics protocol. Each is appended to `out`, and none gets a reply. */
#ifndef TERM_KITTY_GRAPHICS_H
#define TERM_KITTY_GRAPHICS_H

#include "base/buffer.h"
#include "ui/image.h"

/* `id` and `placement` are any numbers from 1. */
void kitty_upload(const struct image *image, int id, struct buffer *out);
/* Shows an uploaded image at the cursor, which stays where it is. */
void kitty_place(int id, int placement, struct buffer *out);
void kitty_remove(int id, int placement, struct buffer *out);
/* Removes the image wherever it shows, and forgets the upload. */
void kitty_free(int id, struct buffer *out);
/* The same for every image that shows. */
void kitty_free_shown(struct buffer *out);

#endif

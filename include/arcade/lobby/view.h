/* Draws the lobby, and tells what the mouse points at. */
#ifndef ARCADE_LOBBY_VIEW_H
#define ARCADE_LOBBY_VIEW_H

#include "arcade/lobby/lobby.h"
#include "session/scene.h"
#include "ui/canvas.h"

struct size lobby_least_area(const struct scene *scene);
void lobby_draw(const struct arcade_lobby *lobby, const struct scene *scene, struct canvas *canvas);
/* False if there is no row at that screen cell. A panel's frame stands for the row beyond it. */
bool lobby_place_at(const struct arcade_lobby *lobby, const struct scene *scene, struct point at,
                    struct lobby_place *place, bool *on_frame);

#endif

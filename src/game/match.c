#include "game/match.h"

void match_start(Game *game, int first_player) {
    game->setup.players = MOST_PLAYERS;
    table_state(game)->first_player = first_player;
}

int64_t match_lead(const Game *game, int player) {
    return game->ships[player].score - game->ships[!player].score;
}

int match_leader(const Game *game) {
    const int64_t lead = match_lead(game, 0);
    return lead == 0 ? MATCH_DRAWN : lead < 0;
}

int match_strokes_left(const Game *game, int player) {
    const int played = table_strokes_ended(game);
    return MATCH_STROKES_EACH - (played + (player == table_state(game)->first_player)) / 2;
}

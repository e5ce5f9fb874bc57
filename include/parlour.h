// parlour: a rules engine for traditional games. Licence: MIT OR Apache-2.0.
// cbindgen writes this file from ffi/library; docs/contributing.md says how to regenerate it.
//
// - A function that can fail returns a parlour_status. On failure it changes nothing, writes no
//   output, and describes the cause in `error`. `error` and `needed` may be NULL.
// - Any other pointer must be valid. NULL is refused, never followed.
// - Text is UTF-8 with a closing NUL. It is written into the caller's `buffer` of `size` bytes, and
//   `*needed` gets the size with the NUL, also with PARLOUR_BUFFER_TOO_SMALL. So (NULL, 0) asks for
//   the size. Arrays work alike, in elements.
// - A match may move between threads, and its const functions may run at once.
// - After PARLOUR_PANIC, a bug in the library, the match can only be freed.

#ifndef PARLOUR_H
#define PARLOUR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// How the functions are declared. With the DLL on Windows, define PARLOUR_SHARED for direct calls.
#ifndef PARLOUR_API
#if defined(_WIN32) && defined(PARLOUR_SHARED)
#define PARLOUR_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define PARLOUR_API __attribute__((visibility("default")))
#else
#define PARLOUR_API
#endif
#endif

// The version of this header. `parlour_version` gives that of the library which was loaded.
#define PARLOUR_VERSION_MAJOR 0
#define PARLOUR_VERSION_MINOR 1
#define PARLOUR_VERSION_PATCH 0
#define PARLOUR_VERSION "0.1.0"

// The first layer of a drawing: the surface, cells and lines. For one spec, facing and style it
// never changes.
#define PARLOUR_LAYER_TABLE 0

// The second: the pieces, the marks of the last move, and the panel.
#define PARLOUR_LAYER_SCENE 1

// The last: where to click, and any menu or buttons. `parlour_drawing_click` changes it.
#define PARLOUR_LAYER_MARKS 2

// From `parlour_drawing_click`: the clicks so far settle no action.
#define PARLOUR_NO_ACTION -1

// From `parlour_match_turn`: dice are to be thrown or a tile is to be drawn.
#define PARLOUR_CHANCE -1

// From `parlour_match_turn`: the game has ended.
#define PARLOUR_OVER -2

// From a function that returns a seat: the handle is NULL or has panicked.
#define PARLOUR_INVALID -3

// In place of a seat: a spectator, who sees no secret.
#define PARLOUR_SPECTATOR -1

// The bytes in a key.
#define PARLOUR_KEY_SIZE 32

// The flag of a move that captures.
#define PARLOUR_MOVE_CAPTURE 1

// The capture is en passant.
#define PARLOUR_MOVE_EN_PASSANT 2

// It castles.
#define PARLOUR_MOVE_CASTLING 4

// It promotes or crowns a man.
#define PARLOUR_MOVE_PROMOTION 8

// It puts a chessman from the hand on the board.
#define PARLOUR_MOVE_DROP 16

// It gives check.
#define PARLOUR_MOVE_CHECK 32

// A man that has not moved gives check.
#define PARLOUR_MOVE_DISCOVERED_CHECK 64

// Two men or more give check.
#define PARLOUR_MOVE_DOUBLE_CHECK 128

// The game ends by checkmate.
#define PARLOUR_MOVE_MATE 256

// The place among perft's statistics of the number of all sequences.
#define PARLOUR_STAT_NODES 0

// Of those that end in a capture, en passant included.
#define PARLOUR_STAT_CAPTURES 1

// In a capture en passant.
#define PARLOUR_STAT_EN_PASSANT 2

// In castling.
#define PARLOUR_STAT_CASTLES 3

// In a promotion.
#define PARLOUR_STAT_PROMOTIONS 4

// In a check of any kind, mate included.
#define PARLOUR_STAT_CHECKS 5

// In a discovered check that is neither double nor mate.
#define PARLOUR_STAT_DISCOVERED_CHECKS 6

// In a double check that is not mate.
#define PARLOUR_STAT_DOUBLE_CHECKS 7

// In checkmate.
#define PARLOUR_STAT_MATES 8

// How many statistics there are.
#define PARLOUR_STAT_COUNT 9

// The bot's strongest level. The weakest is 1.
#define PARLOUR_MAX_LEVEL 5

// A shape's box, with corners of its `radius`.
#define PARLOUR_SHAPE_RECT 0

// The circle in its box.
#define PARLOUR_SHAPE_CIRCLE 1

// A line through its `points`.
#define PARLOUR_SHAPE_LINE 2

// The same, closed.
#define PARLOUR_SHAPE_POLYGON 3

// Its `text` is SVG path data, in which -50 to 50 spans its box.
#define PARLOUR_SHAPE_PATH 4

// Its `text` is written about its middle, at a font size of its `height`.
#define PARLOUR_SHAPE_TEXT 5

// The same, from the left edge of its box.
#define PARLOUR_SHAPE_TEXT_FROM_LEFT 6

// The board or the cloth under everything.
#define PARLOUR_ROLE_SURFACE 0

// A file, a rank, or the number of pieces on a cell.
#define PARLOUR_ROLE_LABEL 1

// A line between cells.
#define PARLOUR_ROLE_LINE 2

// A cell, with what is printed on it.
#define PARLOUR_ROLE_CELL 3

// The mark of the latest move.
#define PARLOUR_ROLE_LAST_MOVE 4

// The mark on a king in check.
#define PARLOUR_ROLE_CHECK 5

// The mark of the unfinished move.
#define PARLOUR_ROLE_PENDING 6

// A piece.
#define PARLOUR_ROLE_PIECE 7

// The turn and the score sheet.
#define PARLOUR_ROLE_PANEL 8

// A die.
#define PARLOUR_ROLE_DIE 9

// The mark on a spot at which a click leads on.
#define PARLOUR_ROLE_OFFER 10

// The mark on a spot that has been clicked.
#define PARLOUR_ROLE_CHOSEN 11

// A button, or an item of a menu.
#define PARLOUR_ROLE_CHOICE 12

// A flag of a style: text is written as paths, for a renderer that has no fonts.
#define PARLOUR_DRAW_OUTLINES 1

// A flag of a style: the drawing has its own buttons, under the panel.
#define PARLOUR_DRAW_BUTTONS 2

// Every legal move as the bot judges it, by rank: 0 is the best. It never changes.
typedef struct parlour_analysis parlour_analysis;

// A flag that stops long calls with `PARLOUR_INTERRUPTED` for as long as it is set. A match or a
// reader that is given it keeps a share in it, so they may be freed in any order. As
// the stop of a search, it makes the bot answer instead.
typedef struct parlour_cancel parlour_cancel;

// A picture as a flat list of shapes, which takes clicks. It is independent of its match and style.
typedef struct parlour_drawing parlour_drawing;

// Effects in order. The list is independent of its match.
typedef struct parlour_effects parlour_effects;

// The cause of the last failure of a call that it was passed to. It can be used again and again.
typedef struct parlour_error parlour_error;

// A game in progress.
typedef struct parlour_match parlour_match;

// A catalogue of messages. It never changes, so threads may share it.
typedef struct parlour_language parlour_language;

// The games of a PGN, PDN or .mat file. Wherever one is opened, `game` is NULL or the game of the
// records that name none, such as "checkers".
typedef struct parlour_reader parlour_reader;

// One game of a file. Threads may share it while none of them changes it.
typedef struct parlour_record parlour_record;

// How the bot is to search. It serves any number of matches and calls, also at once, but must not
// be changed during one. The call that searches refuses a setting that is out of range.
typedef struct parlour_search parlour_search;

// What a position is worth under best play, and how that play goes. It never changes.
typedef struct parlour_solution parlour_solution;

// The colours, the language and the flags of drawings.
typedef struct parlour_style parlour_style;

// How the games of a simulation went. It never changes.
typedef struct parlour_summary parlour_summary;

// A game of your own: a base game, and the fields of its card that differ. It never changes, so
// threads may share it.
typedef struct parlour_variant parlour_variant;

// The result of a call: `PARLOUR_OK` or the kind of failure.
typedef int32_t parlour_status;

// Tells the milliseconds since any fixed moment. It is called on the thread that searches.
typedef uint64_t (*parlour_clock_callback)(void *context);

// A rectangle from its top left corner, in cells.
typedef struct {
  float x;
  float y;
  float width;
  float height;
} parlour_rect;

// One thing to paint: its fill, then its stroke with round joins and ends. An index that does not
// apply is -1, and such a name is NULL. Fields may be added at the end.
typedef struct {
  // A `PARLOUR_SHAPE_` constant.
  int32_t kind;
  // A `PARLOUR_ROLE_` constant.
  int32_t role;
  // The middle of its box, and its size.
  float x;
  float y;
  float width;
  float height;
  // How far it is turned about its middle, clockwise.
  float degrees;
  float radius;
  // As 0xRRGGBBAA; 0 where nothing is painted.
  uint32_t fill;
  uint32_t stroke;
  float stroke_width;
  // The same colours as indices for `parlour_colour_name`.
  int32_t fill_colour;
  int32_t stroke_colour;
  // The cell, the kind of piece and the die that it shows, as indices like those of effects.
  int32_t cell;
  int32_t piece;
  int32_t die;
  // The identity of its piece, from 1; 0 if it shows none.
  uint32_t id;
  // The middle and the size of its piece or die, about which to move and scale it.
  float anchor_x;
  float anchor_y;
  float anchor_size;
  // An x and a y for each of `point_count` points.
  const float *points;
  size_t point_count;
  const char *text;
  const char *cell_name;
  const char *piece_name;
} parlour_shape;

// A corner of a triangle, with the index of its shape in the layer.
typedef struct {
  float x;
  float y;
  uint8_t red;
  uint8_t green;
  uint8_t blue;
  uint8_t alpha;
  uint32_t shape;
} parlour_vertex;

// What an effect does. Pass over one that you do not know.
typedef int32_t parlour_effect_kind;

// One step of an animation. Cells, kinds of piece, dice and counters are indices into the view's
// lists. An index that does not apply is -1, and such a name is NULL. Fields may be added at the
// end.
typedef struct {
  // What happens.
  parlour_effect_kind kind;
  // The identity of the piece, from 1; 0 if this is about none.
  uint32_t id;
  // Its kind; after a change, the new one.
  int32_t piece;
  // Its kind before a change.
  int32_t was;
  // The cell where it was.
  int32_t origin;
  // The cell where it is afterwards.
  int32_t target;
  // The cell of the victim that it jumps.
  int32_t over;
  // Who threw, scored, acted, left or resigned.
  int32_t seat;
  // Which die.
  int32_t die;
  // Which counter.
  int32_t counter;
  // A die's face, or a counter's new value.
  int32_t value;
  // A counter's old value.
  int32_t previous;
  // The cells on the way, with both ends.
  const int32_t *route;
  // How many they are.
  size_t route_length;
  // The name of `piece`.
  const char *piece_name;
  // The name of `origin`.
  const char *origin_name;
  // The name of `target`.
  const char *target_name;
  // The name of `counter`.
  const char *counter_name;
} parlour_effect;

// Puts up to `size` bytes into `buffer`. Returns how many, 0 at the end, or -1 on failure.
typedef ptrdiff_t (*parlour_read_callback)(void *context, void *buffer, size_t size);

// Tells whether the bot must answer now. It is called many times a second, on the thread that
// searches.
typedef bool (*parlour_stop_callback)(void *context);

// The piece goes from `origin` to `target` along `route`, and perhaps `over` a victim.
#define PARLOUR_EFFECT_MOVED 0

// The piece appears on `target`.
#define PARLOUR_EFFECT_ADDED 1

// The piece vanishes from `origin`.
#define PARLOUR_EFFECT_REMOVED 2

// The piece on `target`, which `was` of another kind, is promoted or turned over.
#define PARLOUR_EFFECT_CHANGED 3

// The `die` falls, and shows `value`.
#define PARLOUR_EFFECT_THROWN 4

// The `die` has been played.
#define PARLOUR_EFFECT_USED 5

// The `die` is taken off the table.
#define PARLOUR_EFFECT_CLEARED 6

// The `counter` goes from `previous` to `value`.
#define PARLOUR_EFFECT_COUNTED 7

// A line is drawn along `route`.
#define PARLOUR_EFFECT_DRAWN 8

// The line along `route` vanishes.
#define PARLOUR_EFFECT_ERASED 9

// `seat` does something that leaves the table as it was, such as a pass.
#define PARLOUR_EFFECT_ACTED 10

// `seat` leaves the match.
#define PARLOUR_EFFECT_LEFT 11

// `seat` resigns or forfeits.
#define PARLOUR_EFFECT_RESIGNED 12

// The match is ended by an agreement, a claim or an arbiter.
#define PARLOUR_EFFECT_ENDED 13

// Success.
#define PARLOUR_OK 0

// The output does not fit; `*needed` says what would.
#define PARLOUR_BUFFER_TOO_SMALL 1

// A pointer that is required is NULL.
#define PARLOUR_NULL_ARGUMENT 2

// A seat, ply, index, depth or size is out of range.
#define PARLOUR_BAD_ARGUMENT 3

// This build has no such game.
#define PARLOUR_UNKNOWN_GAME 4

// A spec cannot be read, or has an unknown option or a value out of range.
#define PARLOUR_BAD_OPTION 5

// A position cannot be read or played from.
#define PARLOUR_BAD_POSITION 6

// A saved match cannot be loaded, or a record has a fault.
#define PARLOUR_BAD_RECORD 7

// A move, action, claim or undo was refused; the error's code says why.
#define PARLOUR_ILLEGAL_MOVE 8

// This game cannot do what was asked.
#define PARLOUR_UNSUPPORTED 9

// The library has a bug, and the match can only be freed.
#define PARLOUR_PANIC 10

// A file or a callback could not be read.
#define PARLOUR_IO_ERROR 11

// A job outgrew its limit on plies, a 64-bit count, or the memory at hand.
#define PARLOUR_LIMIT_EXCEEDED 12

// A cancel handle stopped the call.
#define PARLOUR_INTERRUPTED 13

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The size of the game's fixed action table; 0 for a bad handle.
PARLOUR_API size_t parlour_match_action_count(const parlour_match *match);

// A row of the action table, as a JSON object with label, origin, target and piece.
PARLOUR_API
parlour_status parlour_match_action(const parlour_match *match,
                                    size_t action,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed,
                                    parlour_error *error);

// A row's label alone.
PARLOUR_API
parlour_status parlour_match_action_label(const parlour_match *match,
                                          size_t action,
                                          char *buffer,
                                          size_t size,
                                          size_t *needed,
                                          parlour_error *error);

// The actions that may come next, in ascending order; none unless a seat is to move.
PARLOUR_API
parlour_status parlour_match_legal_actions(const parlour_match *match,
                                           size_t *buffer,
                                           size_t size,
                                           size_t *needed);

// Takes an action. If it completes a move, that is played. `completed` may be NULL.
PARLOUR_API
parlour_status parlour_match_act(parlour_match *match,
                                 size_t action,
                                 bool *completed,
                                 parlour_error *error);

// Actions that enter a legal move from its beginning.
PARLOUR_API
parlour_status parlour_match_actions_of(const parlour_match *match,
                                        const char *move,
                                        size_t *buffer,
                                        size_t size,
                                        size_t *needed,
                                        parlour_error *error);

// The actions of the unfinished move.
PARLOUR_API
parlour_status parlour_match_pending(const parlour_match *match,
                                     size_t *buffer,
                                     size_t size,
                                     size_t *needed);

// Discards the unfinished move.
PARLOUR_API parlour_status parlour_match_cancel(parlour_match *match, parlour_error *error);

// `size` zeroed bytes, aligned for any argument or output, for a host such as JavaScript that has
// no memory which the library can reach. NULL if `size` is 0 or there is no room.
PARLOUR_API void *parlour_memory_new(size_t size);

// Frees what `parlour_memory_new` gave for this `size`. NULL is ignored.
PARLOUR_API void parlour_memory_free(void *memory, size_t size);

// The outcome of the random game that `seed` plays from here, as `parlour_match_outcome` writes
// it. The match is unchanged.
PARLOUR_API
parlour_status parlour_match_playout(const parlour_match *match,
                                     uint64_t seed,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed,
                                     parlour_error *error);

// A new record of a match, to be annotated. `tags` are as in `parlour_match_write_record`.
PARLOUR_API
parlour_status parlour_record_from_match(const parlour_match *match,
                                         const char *const *tags,
                                         parlour_record **out,
                                         parlour_error *error);

// Changes a tag or adds it, or takes it out if `value` is NULL.
PARLOUR_API
parlour_status parlour_record_set_tag(parlour_record *record,
                                      const char *name,
                                      const char *value,
                                      parlour_error *error);

// Adds a comment to the move at `ply` of the main line, counted from 0.
PARLOUR_API
parlour_status parlour_record_add_comment(parlour_record *record,
                                          size_t ply,
                                          const char *comment,
                                          parlour_error *error);

// Adds a numeric annotation glyph to that move: 1 for "!", 2 for "?", and so on.
PARLOUR_API
parlour_status parlour_record_add_glyph(parlour_record *record,
                                        size_t ply,
                                        uint32_t glyph,
                                        parlour_error *error);

// Sets the time that the mover had left after that move.
PARLOUR_API
parlour_status parlour_record_set_clock(parlour_record *record,
                                        size_t ply,
                                        uint64_t milliseconds,
                                        parlour_error *error);

// Adds a variation in the place of that move. `moves` has NULL after the last.
PARLOUR_API
parlour_status parlour_record_add_variation(parlour_record *record,
                                            size_t ply,
                                            const char *const *moves,
                                            parlour_error *error);

// Replaces the whole tree by JSON as `parlour_record_main_line_json` gives it. A move needs only
// its "text". Variations may be nested 30 deep here.
PARLOUR_API
parlour_status parlour_record_set_main_line_json(parlour_record *record,
                                                 const char *json,
                                                 parlour_error *error);

// The index of the bot's move for the seat on turn. It knows no more than that seat.
PARLOUR_API
parlour_status parlour_match_best_move_by(const parlour_match *match,
                                          const parlour_search *search,
                                          size_t *out,
                                          parlour_error *error);

// `parlour_match_best_move_by`, for a search with these iterations, this time and this seed. With
// 0 for the first two it plays at its strongest level.
PARLOUR_API
parlour_status parlour_match_best_move(const parlour_match *match,
                                       uint64_t iterations,
                                       uint32_t milliseconds,
                                       uint64_t seed,
                                       size_t *out,
                                       parlour_error *error);

// `parlour_match_best_move`, with a cap of `max_bytes` on the search, and with `milliseconds` measured
// by `clock`, which is given `context`. 0 is the usual cap, and NULL the system's clock.
PARLOUR_API
parlour_status parlour_match_best_move_within(const parlour_match *match,
                                              uint64_t iterations,
                                              uint32_t milliseconds,
                                              size_t max_bytes,
                                              parlour_clock_callback clock,
                                              void *context,
                                              uint64_t seed,
                                              size_t *out,
                                              parlour_error *error);

// Values every legal move, from what the seat on turn knows. A level sets only the effort, and
// makes no mistakes here.
PARLOUR_API
parlour_status parlour_match_analyse(const parlour_match *match,
                                     const parlour_search *search,
                                     parlour_analysis **out,
                                     parlour_error *error);

// How many moves there are; 0 for NULL.
PARLOUR_API size_t parlour_analysis_count(const parlour_analysis *analysis);

// What the mover can expect after each move, by rank: its share of the win from 0 to 1, or its
// points in a game that is played for points.
PARLOUR_API
parlour_status parlour_analysis_values(const parlour_analysis *analysis,
                                       double *buffer,
                                       size_t size,
                                       size_t *needed);

// The plies in the line of play that the bot expects, with the move at `rank` as its first. It stops
// before chance, and after that move in a game with secrets. 0 if there is no such move.
PARLOUR_API
size_t parlour_analysis_length(const parlour_analysis *analysis,
                               size_t rank);

// A ply of that line. Ply 0 is the move at `rank` itself.
PARLOUR_API
parlour_status parlour_analysis_move(const parlour_analysis *analysis,
                                     size_t rank,
                                     size_t ply,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed);

// The plies up to a forced win or loss that the bot foresees, the move at `rank` included; else 0.
PARLOUR_API uint32_t parlour_analysis_ends_in(const parlour_analysis *analysis, size_t rank);

// All of it, as a JSON array of objects with move, value, line and ends_in.
PARLOUR_API
parlour_status parlour_analysis_json(const parlour_analysis *analysis,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed);

// Frees an analysis. NULL is ignored.
PARLOUR_API void parlour_analysis_free(parlour_analysis *analysis);

// A new cancel handle, which is not set.
PARLOUR_API parlour_cancel *parlour_cancel_new(void);

// Sets or clears the flag. Any thread may call it at any time, and so may a signal handler. NULL
// is ignored.
PARLOUR_API void parlour_cancel_set(const parlour_cancel *cancel, bool is_set);

// Frees a cancel handle. NULL is ignored.
PARLOUR_API void parlour_cancel_free(parlour_cancel *cancel);

// The library's version, such as "0.1.0". The string is static.
PARLOUR_API const char *parlour_version(void);

// The id of a game. The string is static; past the end it is NULL.
PARLOUR_API const char *parlour_game_id(size_t index);

// A game's names, family, players and options, as a JSON object. `game` is an id, or a spec that
// gives the options their values.
PARLOUR_API
parlour_status parlour_game_info(const char *game,
                                 char *buffer,
                                 size_t size,
                                 size_t *needed,
                                 parlour_error *error);

// A game's rules in English, as Markdown.
PARLOUR_API
parlour_status parlour_game_rules(const char *game,
                                  char *buffer,
                                  size_t size,
                                  size_t *needed,
                                  parlour_error *error);

// A match's options with their values, as a JSON array like that in `parlour_game_info`.
PARLOUR_API
parlour_status parlour_match_options(const parlour_match *match,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed,
                                     parlour_error *error);

// What `seat` sees and may click, turned towards the seat `facing`. Either may be
// `PARLOUR_SPECTATOR`, and `style` may be NULL.
PARLOUR_API
parlour_status parlour_match_drawing(const parlour_match *match,
                                     int32_t seat,
                                     int32_t facing,
                                     const parlour_style *style,
                                     parlour_drawing **out,
                                     parlour_error *error);

// Frees a drawing. NULL is ignored.
PARLOUR_API void parlour_drawing_free(parlour_drawing *drawing);

// The rectangle that it fills. Only its height changes in the course of a match.
PARLOUR_API
parlour_status parlour_drawing_bounds(const parlour_drawing *drawing,
                                      parlour_rect *out,
                                      parlour_error *error);

// Where the cell of this index lies, such as a stop on an effect's route.
PARLOUR_API
parlour_status parlour_drawing_place(const parlour_drawing *drawing,
                                     int32_t cell,
                                     parlour_rect *out,
                                     parlour_error *error);

// How many shapes a layer has; 0 for a bad handle or layer.
PARLOUR_API size_t parlour_drawing_shape_count(const parlour_drawing *drawing, int32_t layer);

// A shape of a layer, in the order of painting; NULL past the last. It lasts as long as the
// drawing, or in `PARLOUR_LAYER_MARKS` until the next click.
PARLOUR_API
const parlour_shape *parlour_drawing_shape(const parlour_drawing *drawing,
                                           int32_t layer,
                                           size_t index);

// Takes a click. `*action` gets the action once the clicks have settled it, for
// `parlour_match_act`, and `PARLOUR_NO_ACTION` until then.
PARLOUR_API
parlour_status parlour_drawing_click(parlour_drawing *drawing,
                                     float x,
                                     float y,
                                     int64_t *action,
                                     parlour_error *error);

// The legal actions that a click at this point can mean, in ascending order.
PARLOUR_API
parlour_status parlour_drawing_hit(const parlour_drawing *drawing,
                                   float x,
                                   float y,
                                   size_t *buffer,
                                   size_t size,
                                   size_t *needed,
                                   parlour_error *error);

// The legal actions that name nothing on the table, such as "pass", and so need a button.
PARLOUR_API
parlour_status parlour_drawing_buttons(const parlour_drawing *drawing,
                                       size_t *buffer,
                                       size_t size,
                                       size_t *needed,
                                       parlour_error *error);

// The places at whose middle a click leads on.
PARLOUR_API
parlour_status parlour_drawing_spots(const parlour_drawing *drawing,
                                     parlour_rect *buffer,
                                     size_t size,
                                     size_t *needed,
                                     parlour_error *error);

// The corners of triangles that paint a layer, text included, three by three and in order. Curves
// stray by at most `tolerance` cells. WebAssembly lacks it.
PARLOUR_API
parlour_status parlour_drawing_triangles(const parlour_drawing *drawing,
                                         int32_t layer,
                                         float tolerance,
                                         parlour_vertex *buffer,
                                         size_t size,
                                         size_t *needed,
                                         parlour_error *error);

// The drawing as SVG, in its style and with its marks.
PARLOUR_API
parlour_status parlour_drawing_svg(const parlour_drawing *drawing,
                                   char *buffer,
                                   size_t size,
                                   size_t *needed,
                                   parlour_error *error);

// A JSON object with bounds, palette, buttons, spots, and the shapes of one layer.
PARLOUR_API
parlour_status parlour_drawing_to_json(const parlour_drawing *drawing,
                                       int32_t layer,
                                       char *buffer,
                                       size_t size,
                                       size_t *needed,
                                       parlour_error *error);

// What `seat` saw happen in a ply, of which -1 is the last.
PARLOUR_API
parlour_status parlour_effects_of_ply(const parlour_match *match,
                                      int32_t ply,
                                      int32_t seat,
                                      parlour_effects **out,
                                      parlour_error *error);

// What `seat` saw the latest `parlour_match_act` do: a step of the unfinished move, or the rest of
// the move that it completed.
PARLOUR_API
parlour_status parlour_effects_of_action(const parlour_match *match,
                                         int32_t seat,
                                         parlour_effects **out,
                                         parlour_error *error);

// What `seat` saw happen in an event, of which -1 is the last.
PARLOUR_API
parlour_status parlour_effects_of_event(const parlour_match *match,
                                        int32_t event,
                                        int32_t seat,
                                        parlour_effects **out,
                                        parlour_error *error);

// How many effects there are; 0 for NULL.
PARLOUR_API size_t parlour_effects_count(const parlour_effects *effects);

// One effect, which lasts as long as the list; NULL past the end.
PARLOUR_API const parlour_effect *parlour_effects_get(const parlour_effects *effects, size_t index);

// Frees a list of effects. NULL is ignored.
PARLOUR_API void parlour_effects_free(parlour_effects *effects);

// `parlour_effects_of_action` as a JSON array.
PARLOUR_API
parlour_status parlour_match_action_effects(const parlour_match *match,
                                            int32_t seat,
                                            char *buffer,
                                            size_t size,
                                            size_t *needed,
                                            parlour_error *error);

// `parlour_effects_of_event` as a JSON array.
PARLOUR_API
parlour_status parlour_match_event_effects(const parlour_match *match,
                                           int32_t event,
                                           int32_t seat,
                                           char *buffer,
                                           size_t size,
                                           size_t *needed,
                                           parlour_error *error);

// The outcome as a JSON object with ranks, scores, winners, reason and by_added_limit; "null"
// while the game goes on.
PARLOUR_API
parlour_status parlour_match_outcome(const parlour_match *match,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed);

// Each seat's rank, of which 1 is best; nothing while the game goes on.
PARLOUR_API
parlour_status parlour_match_ranks(const parlour_match *match,
                                   int32_t *buffer,
                                   size_t size,
                                   size_t *needed);

// Each seat's final score; nothing while the game goes on.
PARLOUR_API
parlour_status parlour_match_scores(const parlour_match *match,
                                    int32_t *buffer,
                                    size_t size,
                                    size_t *needed);

// The reason for the end, such as "checkmate"; empty while the game goes on.
PARLOUR_API
parlour_status parlour_match_reason(const parlour_match *match,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed);

// The endings that may be claimed now, as a JSON array, those included that need a move to be
// announced.
PARLOUR_API
parlour_status parlour_match_claims(const parlour_match *match,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed);

// Ends the game by a claim such as "threefold_repetition". If that needs a move, the first that
// serves is announced.
PARLOUR_API
parlour_status parlour_match_claim(parlour_match *match,
                                   const char *reason,
                                   parlour_error *error);

// The moves with whose announcement `reason` may be claimed, as a JSON array.
PARLOUR_API
parlour_status parlour_match_claim_moves(const parlour_match *match,
                                         const char *reason,
                                         char *buffer,
                                         size_t size,
                                         size_t *needed);

// Plays one of those moves, and ends the game by the claim that it brings.
PARLOUR_API
parlour_status parlour_match_claim_with(parlour_match *match,
                                        const char *reason,
                                        const char *move,
                                        parlour_error *error);

// `seat` gives up the present game, whoever is on turn, for the least stake. It is a loss for its
// team, unless no opponent can win. A match of several games may go on.
PARLOUR_API
parlour_status parlour_match_resign(parlour_match *match,
                                    int32_t seat,
                                    parlour_error *error);

// What a seat may resign, least first, as a JSON array; empty where there is no choice.
PARLOUR_API
parlour_status parlour_match_stakes(const parlour_match *match,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed);

// Resigns the present game for a stake such as "gammon".
PARLOUR_API
parlour_status parlour_match_resign_for(parlour_match *match,
                                        int32_t seat,
                                        const char *stake,
                                        parlour_error *error);

// Ends the whole match against `seat`, for a reason such as "timeout". It is a draw if no opponent
// can win.
PARLOUR_API
parlour_status parlour_match_forfeit(parlour_match *match,
                                     int32_t seat,
                                     const char *reason,
                                     parlour_error *error);

// Whether some series of legal moves might still give `seat` the win.
PARLOUR_API
parlour_status parlour_match_can_win(const parlour_match *match,
                                     int32_t seat,
                                     bool *out,
                                     parlour_error *error);

// Ends the match in a draw, to which all who still play have agreed.
PARLOUR_API parlour_status parlour_match_agree_draw(parlour_match *match, parlour_error *error);

// Ends the match as an arbiter does, with one of `count` ranks for each seat. An aborted game ranks
// all 1.
PARLOUR_API
parlour_status parlour_match_end(parlour_match *match,
                                 const char *reason,
                                 const int32_t *ranks,
                                 size_t count,
                                 parlour_error *error);

// `seat` leaves, and the others play on. It is never on turn again, and ranks below all who stayed
// or left later. If only one team is left, that wins.
PARLOUR_API
parlour_status parlour_match_withdraw(parlour_match *match,
                                      int32_t seat,
                                      parlour_error *error);

// The seats that have left, the earliest first.
PARLOUR_API
parlour_status parlour_match_withdrawn(const parlour_match *match,
                                       int32_t *buffer,
                                       size_t size,
                                       size_t *needed);

// What has happened without a move, as a JSON array like the events of a save.
PARLOUR_API
parlour_status parlour_match_events(const parlour_match *match,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed);

// Opens a spec such as "ludo(players=4)". The seed decides every random move and throw, and can be
// guessed: a server calls `parlour_match_new_unseeded`.
PARLOUR_API
parlour_status parlour_match_new(const char *spec,
                                 uint64_t seed,
                                 parlour_match **out,
                                 parlour_error *error);

// Opens a spec at a position: FEN, PDN FEN, XGID, or what `parlour_match_position` gave.
PARLOUR_API
parlour_status parlour_match_from_position(const char *spec,
                                           const char *position,
                                           uint64_t seed,
                                           parlour_match **out,
                                           parlour_error *error);

// Loads what `parlour_match_to_json` wrote. A file may be UTF-16, which is no C string: give its
// bytes to `parlour_match_load`.
PARLOUR_API
parlour_status parlour_match_from_json(const char *json,
                                       parlour_match **out,
                                       parlour_error *error);

// Loads a save from the `length` bytes of a file, in UTF-8 or UTF-16. `cancel` may be NULL.
PARLOUR_API
parlour_status parlour_match_load(const uint8_t *data,
                                  size_t length,
                                  const parlour_cancel *cancel,
                                  parlour_match **out,
                                  parlour_error *error);

// Lets `cancel` stop this match's perft, divide, playout, simulate, solve, best_move, analyse and
// play_chance; NULL lets nothing. Copies of the match start with none.
PARLOUR_API
parlour_status parlour_match_set_cancel(parlour_match *match,
                                        const parlour_cancel *cancel);

// The whole match as JSON, secrets and seed included. `PARLOUR_LIMIT_EXCEEDED` if it would be too
// long to load.
PARLOUR_API
parlour_status parlour_match_to_json(const parlour_match *match,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed);

// An exact copy, the dice to come included.
PARLOUR_API
parlour_status parlour_match_copy(const parlour_match *match,
                                  parlour_match **out,
                                  parlour_error *error);

// A new match that stands where this one did after so many plies.
PARLOUR_API
parlour_status parlour_match_at(const parlour_match *match,
                                size_t ply,
                                parlour_match **out,
                                parlour_error *error);

// Changes the random moves and throws to come.
PARLOUR_API
parlour_status parlour_match_reseed(parlour_match *match,
                                    uint64_t seed,
                                    parlour_error *error);

// A match that `seat` cannot tell from this one, built from its log alone, with a new seed.
PARLOUR_API
parlour_status parlour_match_resample(const parlour_match *match,
                                      int32_t seat,
                                      uint64_t seed,
                                      parlour_match **out,
                                      parlour_error *error);

// Frees a match. NULL is ignored.
PARLOUR_API void parlour_match_free(parlour_match *match);

// Opens a spec under a fresh key from the operating system, as a server should. `position` is
// NULL for the usual start.
PARLOUR_API
parlour_status parlour_match_new_unseeded(const char *spec,
                                          const char *position,
                                          parlour_match **out,
                                          parlour_error *error);

// The same under a key of `PARLOUR_KEY_SIZE` secret, random bytes. They are a number, the least
// significant first, and one below 2^64 is that small seed.
PARLOUR_API
parlour_status parlour_match_new_with_key(const char *spec,
                                          const char *position,
                                          const uint8_t *key,
                                          parlour_match **out,
                                          parlour_error *error);

// The key with which `parlour_match_new_with_key` would throw the same dice.
PARLOUR_API
parlour_status parlour_match_key(const parlour_match *match,
                                 uint8_t *buffer,
                                 size_t size,
                                 size_t *needed);

// Changes the random moves and throws to come to those of `key`, or with NULL to those of a fresh
// key from the operating system. Call it after a takeback across a throw or a draw.
PARLOUR_API
parlour_status parlour_match_rekey(parlour_match *match,
                                   const uint8_t *key,
                                   parlour_error *error);

// The built-in catalogue for a tag or a locale: "en", "sk", "sk_SK.UTF-8".
PARLOUR_API
parlour_status parlour_language_new(const char *tag,
                                    parlour_language **out,
                                    parlour_error *error);

// A catalogue from the text of a Fluent file. It is laid over the built-in one of `tag`, or else
// over English.
PARLOUR_API
parlour_status parlour_language_from_fluent(const char *tag,
                                            const char *source,
                                            parlour_language **out,
                                            parlour_error *error);

// Frees a catalogue. NULL is ignored.
PARLOUR_API void parlour_language_free(parlour_language *language);

// The whole catalogue, as a JSON object with a Fluent pattern for each key.
PARLOUR_API
parlour_status parlour_language_messages(const parlour_language *language,
                                         char *buffer,
                                         size_t size,
                                         size_t *needed);

// The message `key`. `params` is a JSON object, as `parlour_error_params` gives.
PARLOUR_API
parlour_status parlour_language_say(const parlour_language *language,
                                    const char *key,
                                    const char *params,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed,
                                    parlour_error *error);

// A refusal in `language`, and any other error in English.
PARLOUR_API
parlour_status parlour_error_message_in(const parlour_error *error,
                                        const parlour_language *language,
                                        char *buffer,
                                        size_t size,
                                        size_t *needed);

// `parlour_match_view`, with the words for all that it names under `words`.
PARLOUR_API
parlour_status parlour_match_view_in(const parlour_match *match,
                                     int32_t seat,
                                     const parlour_language *language,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed,
                                     parlour_error *error);

// `parlour_match_svg` in a language.
PARLOUR_API
parlour_status parlour_match_svg_in(const parlour_match *match,
                                    int32_t seat,
                                    int32_t facing,
                                    const parlour_language *language,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed,
                                    parlour_error *error);

// `parlour_match_text` in a language.
PARLOUR_API
parlour_status parlour_match_text_in(const parlour_match *match,
                                     int32_t seat,
                                     int32_t facing,
                                     bool plain,
                                     const parlour_language *language,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed,
                                     parlour_error *error);

// `parlour_match_action`, with its label in a language.
PARLOUR_API
parlour_status parlour_match_action_in(const parlour_match *match,
                                       size_t action,
                                       const parlour_language *language,
                                       char *buffer,
                                       size_t size,
                                       size_t *needed,
                                       parlour_error *error);

// That label alone.
PARLOUR_API
parlour_status parlour_match_action_label_in(const parlour_match *match,
                                             size_t action,
                                             const parlour_language *language,
                                             char *buffer,
                                             size_t size,
                                             size_t *needed,
                                             parlour_error *error);

// `parlour_match_entries`, with a language's letters for the chessmen in their notation.
PARLOUR_API
parlour_status parlour_match_entries_in(const parlour_match *match,
                                        int32_t seat,
                                        const parlour_language *language,
                                        char *buffer,
                                        size_t size,
                                        size_t *needed,
                                        parlour_error *error);

// `parlour_match_san` with a language's letters, in `move` as well: "Jf3".
PARLOUR_API
parlour_status parlour_match_san_in(const parlour_match *match,
                                    const char *move,
                                    const parlour_language *language,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed,
                                    parlour_error *error);

// Whether `parlour_match_play_in` would accept the move.
PARLOUR_API
bool parlour_match_is_legal_in(const parlour_match *match,
                               const char *move,
                               const parlour_language *language);

// `parlour_match_play` with a language's letters for the chessmen, and its words for a refusal.
PARLOUR_API
parlour_status parlour_match_play_in(parlour_match *match,
                                     const char *move,
                                     const parlour_language *language,
                                     parlour_error *error);

// The same for `parlour_match_play_as`.
PARLOUR_API
parlour_status parlour_match_play_as_in(parlour_match *match,
                                        int32_t seat,
                                        const char *move,
                                        const parlour_language *language,
                                        parlour_error *error);

// `parlour_game_info`, with the name, the titles and the labels in a language.
PARLOUR_API
parlour_status parlour_game_info_in(const char *game,
                                    const parlour_language *language,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed,
                                    parlour_error *error);

// `parlour_match_options` in a language.
PARLOUR_API
parlour_status parlour_match_options_in(const parlour_match *match,
                                        const parlour_language *language,
                                        char *buffer,
                                        size_t size,
                                        size_t *needed,
                                        parlour_error *error);

// The front end's own data, such as names and clocks, as a JSON object. It is "{}" at first.
PARLOUR_API
parlour_status parlour_match_metadata(const parlour_match *match,
                                      char *buffer,
                                      size_t size,
                                      size_t *needed,
                                      parlour_error *error);

// Replaces it with a JSON object of at most 1 MiB. Saves and copies carry it, and undo leaves it
// alone. No view or resample gets it.
PARLOUR_API
parlour_status parlour_match_set_metadata(parlour_match *match,
                                          const char *json,
                                          parlour_error *error);

// What a move that perft counts would do, as JSON. It tells what the mover would see on playing it,
// so where there are secrets it is the referee's.
PARLOUR_API
parlour_status parlour_match_move_info(const parlour_match *match,
                                       const char *move,
                                       char *buffer,
                                       size_t size,
                                       size_t *needed,
                                       parlour_error *error);

// The flags alone: a sum of `PARLOUR_MOVE_CAPTURE` and its like. More may be added.
PARLOUR_API
parlour_status parlour_match_move_flags(const parlour_match *match,
                                        const char *move,
                                        uint32_t *out,
                                        parlour_error *error);

// How many legal moves or chance results there are; 0 after the end and for a bad handle.
PARLOUR_API size_t parlour_match_move_count(const parlour_match *match);

// The text of the move at `index`.
PARLOUR_API
parlour_status parlour_match_move_text(const parlour_match *match,
                                       size_t index,
                                       char *buffer,
                                       size_t size,
                                       size_t *needed);

// The index of the move that a text names, in any spelling; or why it names none.
PARLOUR_API
parlour_status parlour_match_move_index(const parlour_match *match,
                                        const char *move,
                                        size_t *out,
                                        parlour_error *error);

// At a chance turn, the weight of each result; otherwise nothing.
PARLOUR_API
parlour_status parlour_match_weights(const parlour_match *match,
                                     uint32_t *buffer,
                                     size_t size,
                                     size_t *needed);

// Whether `parlour_match_play` would accept the move.
PARLOUR_API bool parlour_match_is_legal(const parlour_match *match, const char *move);

// A legal move in standard algebraic notation, in the chess family.
PARLOUR_API
parlour_status parlour_match_san(const parlour_match *match,
                                 const char *move,
                                 char *buffer,
                                 size_t size,
                                 size_t *needed,
                                 parlour_error *error);

// Plays a move or a chance result.
PARLOUR_API
parlour_status parlour_match_play(parlour_match *match,
                                  const char *move,
                                  parlour_error *error);

// Plays a move for `seat`. Any other turn, chance included, is refused as "not_your_turn" before
// the move is read.
PARLOUR_API
parlour_status parlour_match_play_as(parlour_match *match,
                                     int32_t seat,
                                     const char *move,
                                     parlour_error *error);

// Plays the move at `index`.
PARLOUR_API
parlour_status parlour_match_play_index(parlour_match *match,
                                        size_t index,
                                        parlour_error *error);

// Plays the move that the seed selects: by weight at a chance turn, otherwise uniformly.
PARLOUR_API parlour_status parlour_match_play_random(parlour_match *match, parlour_error *error);

// Plays seeded chance results until a seat must move or the game ends.
PARLOUR_API parlour_status parlour_match_play_chance(parlour_match *match, parlour_error *error);

// Takes back the pending actions if there are any, or else the last event or ply. The same dice
// will fall again, unless the match is given another seed or key.
PARLOUR_API parlour_status parlour_match_undo(parlour_match *match, parlour_error *error);

// Undoes everything back to the last move that `seat` chose, and that move too.
PARLOUR_API
parlour_status parlour_match_undo_turn(parlour_match *match,
                                       int32_t seat,
                                       parlour_error *error);

// Puts back the event or ply that was last undone. Any other change, or a new seed, leaves nothing
// to redo.
PARLOUR_API parlour_status parlour_match_redo(parlour_match *match, parlour_error *error);

// How many sequences of exactly `depth` plies there are from here. A plain count has 1 thread, a
// `hash_mb` of 0 and `bulk` true.
PARLOUR_API
parlour_status parlour_match_perft(const parlour_match *match,
                                   uint32_t depth,
                                   size_t threads,
                                   size_t hash_mb,
                                   bool bulk,
                                   uint64_t *out,
                                   parlour_error *error);

// The count that begins with each move, by its index. A buffer that is too small is refused before
// the counting starts.
PARLOUR_API
parlour_status parlour_match_divide(const parlour_match *match,
                                    uint32_t depth,
                                    size_t threads,
                                    size_t hash_mb,
                                    bool bulk,
                                    uint64_t *buffer,
                                    size_t size,
                                    size_t *needed,
                                    parlour_error *error);

// `parlour_match_perft` by what the last move does: `PARLOUR_STAT_COUNT` numbers, in the places
// `PARLOUR_STAT_NODES` and so on. A buffer that is too small is refused before the counting starts.
PARLOUR_API
parlour_status parlour_match_perft_stats(const parlour_match *match,
                                         uint32_t depth,
                                         size_t threads,
                                         uint64_t *buffer,
                                         size_t size,
                                         size_t *needed,
                                         parlour_error *error);

// The same for each first move, by its index: a row of `PARLOUR_STAT_COUNT` numbers each.
PARLOUR_API
parlour_status parlour_match_divide_stats(const parlour_match *match,
                                          uint32_t depth,
                                          size_t threads,
                                          uint64_t *buffer,
                                          size_t size,
                                          size_t *needed,
                                          parlour_error *error);

// How many moves perft counts. They are the legal moves, but are there also where the referee has
// ended the game, as in a dead position. It is 0 for a bad handle.
PARLOUR_API size_t parlour_match_perft_move_count(const parlour_match *match);

// The text of the move at `index` among those that perft counts, and `parlour_match_divide` lists.
PARLOUR_API
parlour_status parlour_match_perft_move_text(const parlour_match *match,
                                             size_t index,
                                             char *buffer,
                                             size_t size,
                                             size_t *needed);

// A new match, with no history, that begins after one of the moves that perft counts.
PARLOUR_API
parlour_status parlour_match_perft_child(const parlour_match *match,
                                         const char *move,
                                         parlour_match **out,
                                         parlour_error *error);

// Reads `size` bytes at `data`, which must stay as they are until the reader is freed.
PARLOUR_API
parlour_status parlour_reader_from_memory(const void *data,
                                          size_t size,
                                          const char *game,
                                          parlour_reader **out,
                                          parlour_error *error);

// Reads the file at `path`.
PARLOUR_API
parlour_status parlour_reader_from_path(const char *path,
                                        const char *game,
                                        parlour_reader **out,
                                        parlour_error *error);

// Reads what `read` gives. It is called with `context`, and only from `parlour_reader_next`.
PARLOUR_API
parlour_status parlour_reader_from_callback(parlour_read_callback read,
                                            void *context,
                                            const char *game,
                                            parlour_reader **out,
                                            parlour_error *error);

// The next game, which the caller frees, or NULL after the last. A bad game is a record like any
// other: ask `parlour_record_check`.
PARLOUR_API
parlour_status parlour_reader_next(parlour_reader *reader,
                                   parlour_record **out,
                                   parlour_error *error);

// Names the file's encoding, such as "windows-1250", before the first `parlour_reader_next`.
// Otherwise it is guessed. A byte-order mark overrules both.
PARLOUR_API
parlour_status parlour_reader_set_encoding(parlour_reader *reader,
                                           const char *encoding,
                                           parlour_error *error);

// Lets `cancel` stop `parlour_reader_next`, whose next call then reads the same game; NULL lets
// nothing.
PARLOUR_API
parlour_status parlour_reader_set_cancel(parlour_reader *reader,
                                         const parlour_cancel *cancel);

// Frees a reader, but not its records. NULL is ignored.
PARLOUR_API void parlour_reader_free(parlour_reader *reader);

// `PARLOUR_OK` if the record is sound. Otherwise `PARLOUR_BAD_RECORD`, and `error` has the line,
// the move and the reason.
PARLOUR_API parlour_status parlour_record_check(const parlour_record *record, parlour_error *error);

// The line of the file with the record's fault, counted from 1; 0 if it is sound, and for NULL.
PARLOUR_API uint64_t parlour_record_fault_line(const parlour_record *record);

// The number of the move at fault, which both seats' moves share; 0 if no move is.
PARLOUR_API uint32_t parlour_record_fault_move_number(const parlour_record *record);

// That move as it is written in the file; empty if no move is at fault.
PARLOUR_API
parlour_status parlour_record_fault_move(const parlour_record *record,
                                         char *buffer,
                                         size_t size,
                                         size_t *needed);

// The main line, as far as it is legal, as a new match.
PARLOUR_API
parlour_status parlour_record_match(const parlour_record *record,
                                    parlour_match **out,
                                    parlour_error *error);

// The line of the file on which the game begins, counted from 1; 0 for NULL.
PARLOUR_API uint64_t parlour_record_line(const parlour_record *record);

// How many tags the record has; 0 for NULL.
PARLOUR_API size_t parlour_record_tag_count(const parlour_record *record);

// The name of the tag at `index`.
PARLOUR_API
parlour_status parlour_record_tag_name(const parlour_record *record,
                                       size_t index,
                                       char *buffer,
                                       size_t size,
                                       size_t *needed);

// The value of the tag at `index`.
PARLOUR_API
parlour_status parlour_record_tag_value(const parlour_record *record,
                                        size_t index,
                                        char *buffer,
                                        size_t size,
                                        size_t *needed);

// "pgn", "pdn" or "mat".
PARLOUR_API
parlour_status parlour_record_format(const parlour_record *record,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed);

// The result, such as "1-0", or "*" if none is given.
PARLOUR_API
parlour_status parlour_record_result(const parlour_record *record,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed);

// All the moves, with their comments, glyphs and variations, as JSON.
PARLOUR_API
parlour_status parlour_record_main_line_json(const parlour_record *record,
                                             char *buffer,
                                             size_t size,
                                             size_t *needed);

// The record in its format's export form.
PARLOUR_API
parlour_status parlour_record_write(const parlour_record *record,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed);

// Frees a record. NULL is ignored.
PARLOUR_API void parlour_record_free(parlour_record *record);

// A match as PGN, PDN or .mat, by its game. `tags` is NULL, or names and values in turn with NULL
// after the last value.
PARLOUR_API
parlour_status parlour_match_write_record(const parlour_match *match,
                                          const char *const *tags,
                                          char *buffer,
                                          size_t size,
                                          size_t *needed,
                                          parlour_error *error);

// How many games this build has.
PARLOUR_API size_t parlour_game_count(void);

// The bot at its strongest level, with the seed 0.
PARLOUR_API parlour_search *parlour_search_new(void);

// Frees a search. NULL is ignored.
PARLOUR_API void parlour_search_free(parlour_search *search);

// One seed gives one answer, unless the time or a stop cuts the search short.
PARLOUR_API parlour_status parlour_search_set_seed(parlour_search *search, uint64_t seed);

// Plays at a level from 1, a beginner who overlooks things, to `PARLOUR_MAX_LEVEL`. With 0 it plays
// its best: for all of its time if it has one, and else at the strongest level.
PARLOUR_API parlour_status parlour_search_set_level(parlour_search *search, uint32_t level);

// Makes so many playouts of plain Monte Carlo tree search, which knows only the rules and has no
// levels. 0 brings back the bot.
PARLOUR_API
parlour_status parlour_search_set_iterations(parlour_search *search,
                                             uint64_t iterations);

// Thinks for so long, unless a level or iterations end it sooner. 0 is no limit.
PARLOUR_API parlour_status parlour_search_set_time(parlour_search *search, uint32_t milliseconds);

// Caps the heap that the search takes. 0 is the usual cap.
PARLOUR_API parlour_status parlour_search_set_memory(parlour_search *search, size_t max_bytes);

// Measures the time by `clock`, which is given `context`. NULL is the system's clock.
PARLOUR_API
parlour_status parlour_search_set_clock(parlour_search *search,
                                        parlour_clock_callback clock,
                                        void *context);

// While `stop` is set, the bot answers at once with its best so far, and the call succeeds. NULL is
// no stop. The search keeps a share in it, so they may be freed in any order.
PARLOUR_API
parlour_status parlour_search_set_stop(parlour_search *search,
                                       const parlour_cancel *stop);

// The bot also answers when `stop`, which is given `context`, returns true. NULL is no function.
PARLOUR_API
parlour_status parlour_search_set_stop_callback(parlour_search *search,
                                                parlour_stop_callback stop,
                                                void *context);

// Plays `games` games on from here; the match is unchanged. `agents` is NULL for random play, or
// names such as "random" and "bot(level=2)", one for all seats or one for each, with NULL
// after the last. One seed gives one result, on any number of threads and in every language.
PARLOUR_API
parlour_status parlour_match_simulate(const parlour_match *match,
                                      uint64_t games,
                                      uint64_t seed,
                                      const char *const *agents,
                                      size_t threads,
                                      parlour_summary **out,
                                      parlour_error *error);

// Each seat's mean share of first place. A shared first place, and so a draw, is split.
PARLOUR_API
parlour_status parlour_summary_win_rates(const parlour_summary *summary,
                                         double *buffer,
                                         size_t size,
                                         size_t *needed);

// All its figures, as a JSON object: also intervals, scores, endings and lengths.
PARLOUR_API
parlour_status parlour_summary_json(const parlour_summary *summary,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed);

// Frees a summary. NULL is ignored.
PARLOUR_API void parlour_summary_free(parlour_summary *summary);

// Solves the present position. It is `PARLOUR_UNSUPPORTED` if a secret can affect the result, and
// `PARLOUR_LIMIT_EXCEEDED` past `max_states` positions; with 0, as many as fit in 768 MiB.
PARLOUR_API
parlour_status parlour_match_solve(const parlour_match *match,
                                   size_t max_states,
                                   parlour_solution **out,
                                   parlour_error *error);

// Each seat's expected share of the win. A puzzle is worth 1 if it can be solved, and 0 if not.
PARLOUR_API
parlour_status parlour_solution_values(const parlour_solution *solution,
                                       double *buffer,
                                       size_t size,
                                       size_t *needed);

// The plies in one game of best play; 0 for a puzzle that cannot be solved, and for NULL.
PARLOUR_API size_t parlour_solution_length(const parlour_solution *solution);

// The ply at `index` of that game. The first is the hint.
PARLOUR_API
parlour_status parlour_solution_move(const parlour_solution *solution,
                                     size_t index,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed);

// All of it, as a JSON object with values, line and states.
PARLOUR_API
parlour_status parlour_solution_json(const parlour_solution *solution,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed);

// Frees a solution. NULL is ignored.
PARLOUR_API void parlour_solution_free(parlour_solution *solution);

// The game, with the options that differ from their defaults.
PARLOUR_API
parlour_status parlour_match_spec(const parlour_match *match,
                                  char *buffer,
                                  size_t size,
                                  size_t *needed);

// The seed; 0 for a match under a key, and for a bad handle.
PARLOUR_API uint64_t parlour_match_seed(const parlour_match *match);

// How many seats play; 0 for a bad handle.
PARLOUR_API size_t parlour_match_seats(const parlour_match *match);

// A number for each seat; seats with the same number are partners.
PARLOUR_API
parlour_status parlour_match_teams(const parlour_match *match,
                                   size_t *buffer,
                                   size_t size,
                                   size_t *needed);

// The seat to move, `PARLOUR_CHANCE`, `PARLOUR_OVER`, or `PARLOUR_INVALID` for a bad handle.
PARLOUR_API int32_t parlour_match_turn(const parlour_match *match);

// As `parlour_match_turn`, but at a chance turn the seat whose throw or draw it is, if any.
PARLOUR_API int32_t parlour_match_acting_seat(const parlour_match *match);

// How many moves and chance results have been played; 0 for a bad handle.
PARLOUR_API size_t parlour_match_plies(const parlour_match *match);

// Every move and chance result played, secrets included, as a JSON array.
PARLOUR_API
parlour_status parlour_match_history(const parlour_match *match,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed);

// The position as FEN, PDN FEN, XGID or named fields.
PARLOUR_API
parlour_status parlour_match_position(const parlour_match *match,
                                      char *buffer,
                                      size_t size,
                                      size_t *needed);

// The position in another notation that the game knows, such as backgammon's "gnubg".
PARLOUR_API
parlour_status parlour_match_position_as(const parlour_match *match,
                                         const char *notation,
                                         char *buffer,
                                         size_t size,
                                         size_t *needed,
                                         parlour_error *error);

// A hash of the position that is the same on every platform and in every version. Transpositions
// hash alike. It covers secrets.
PARLOUR_API parlour_status parlour_match_position_hash(const parlour_match *match, uint64_t *out);

// The hash of another scheme: "polyglot", in chess.
PARLOUR_API
parlour_status parlour_match_position_hash_as(const parlour_match *match,
                                              const char *scheme,
                                              uint64_t *out,
                                              parlour_error *error);

// What a status means, in English, for the calls that take no error object. The string is static,
// and never NULL.
PARLOUR_API const char *parlour_status_text(parlour_status status);

// A new error object, whose code and message are empty.
PARLOUR_API parlour_error *parlour_error_new(void);

// Frees an error object. NULL is ignored.
PARLOUR_API void parlour_error_free(parlour_error *error);

// A stable code such as "capture_required" or "bad_position". It lasts until the error object is
// next written or freed, and is never NULL.
PARLOUR_API const char *parlour_error_code(const parlour_error *error);

// The cause in words. It lasts as long as the code.
PARLOUR_API const char *parlour_error_message(const parlour_error *error);

// The key of a refusal's message; empty for any other error. It lasts as long as the code.
PARLOUR_API const char *parlour_error_key(const parlour_error *error);

// The parameters of that message, as a JSON object; "{}" for any other error.
PARLOUR_API
parlour_status parlour_error_params(const parlour_error *error,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed);

// A style in English and the usual colours, with a sum of `PARLOUR_DRAW_` flags.
PARLOUR_API
parlour_status parlour_style_new(uint32_t flags,
                                 parlour_style **out,
                                 parlour_error *error);

// Frees a style. NULL is ignored.
PARLOUR_API void parlour_style_free(parlour_style *style);

// Writes the words of drawings in `language`, which may then be freed.
PARLOUR_API
parlour_status parlour_style_set_language(parlour_style *style,
                                          const parlour_language *language,
                                          parlour_error *error);

// The name of the palette's colour at `index`, such as "red" or "last_move"; NULL past the last.
PARLOUR_API const char *parlour_colour_name(size_t index);

// The palette's colour at `index`, as 0xRRGGBB. `style` may be NULL, for the usual one.
PARLOUR_API
parlour_status parlour_style_colour(const parlour_style *style,
                                    size_t index,
                                    uint32_t *out,
                                    parlour_error *error);

// Replaces the colour of this name by 0xRRGGBB.
PARLOUR_API
parlour_status parlour_style_set_colour(parlour_style *style,
                                        const char *name,
                                        uint32_t rgb,
                                        parlour_error *error);

// A game's whole card as a variant's file, with a comment on each field. `PARLOUR_BAD_OPTION` if
// it has none.
PARLOUR_API
parlour_status parlour_game_card(const char *game,
                                 char *buffer,
                                 size_t size,
                                 size_t *needed,
                                 parlour_error *error);

// Reads a variant from the `length` bytes of its TOML file. A bad card is `PARLOUR_BAD_OPTION`.
PARLOUR_API
parlour_status parlour_variant_new(const char *data,
                                   size_t length,
                                   parlour_variant **out,
                                   parlour_error *error);

// Reads the section `name` from the `length` bytes of Fairy-Stockfish's variants.ini. With NULL it
// is the one section from which no other inherits. A key that no card has is `PARLOUR_BAD_OPTION`.
PARLOUR_API
parlour_status parlour_variant_from_ini(const char *data,
                                        size_t length,
                                        const char *name,
                                        parlour_variant **out,
                                        parlour_error *error);

// Frees a variant, which its matches no longer need. NULL is ignored.
PARLOUR_API void parlour_variant_free(parlour_variant *variant);

// `parlour_game_info` for a variant.
PARLOUR_API
parlour_status parlour_variant_info(const parlour_variant *variant,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed,
                                    parlour_error *error);

// Its base's rules in English, as Markdown, under a list of its changes.
PARLOUR_API
parlour_status parlour_variant_rules(const parlour_variant *variant,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed,
                                     parlour_error *error);

// `parlour_game_card` for a variant.
PARLOUR_API
parlour_status parlour_variant_card(const parlour_variant *variant,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed,
                                    parlour_error *error);

// Opens a variant. `options` is NULL or like "players=3,pieces=2", and `position` is NULL for the
// usual start. The seed can be guessed: a server calls `parlour_match_rekey` next.
PARLOUR_API
parlour_status parlour_match_from_variant(const parlour_variant *variant,
                                          const char *options,
                                          const char *position,
                                          uint64_t seed,
                                          parlour_match **out,
                                          parlour_error *error);

// The variant that a match plays, with its options applied, which the caller frees. It is NULL for
// a game of the catalogue.
PARLOUR_API
parlour_status parlour_match_variant(const parlour_match *match,
                                     parlour_variant **out,
                                     parlour_error *error);

// What `seat` or `PARLOUR_SPECTATOR` may know, as a JSON object of one shape for all games.
PARLOUR_API
parlour_status parlour_match_view(const parlour_match *match,
                                  int32_t seat,
                                  char *buffer,
                                  size_t size,
                                  size_t *needed,
                                  parlour_error *error);

// The view of `seat` as SVG, turned towards the seat `facing`. Either may be `PARLOUR_SPECTATOR`.
PARLOUR_API
parlour_status parlour_match_svg(const parlour_match *match,
                                 int32_t seat,
                                 int32_t facing,
                                 char *buffer,
                                 size_t size,
                                 size_t *needed,
                                 parlour_error *error);

// The same as text for a terminal; in ASCII if `plain`.
PARLOUR_API
parlour_status parlour_match_text(const parlour_match *match,
                                  int32_t seat,
                                  int32_t facing,
                                  bool plain,
                                  char *buffer,
                                  size_t size,
                                  size_t *needed,
                                  parlour_error *error);

// One entry for each ply as `seat` saw it, as a JSON array: "?" stands for what was hidden.
PARLOUR_API
parlour_status parlour_match_log(const parlour_match *match,
                                 int32_t seat,
                                 char *buffer,
                                 size_t size,
                                 size_t *needed,
                                 parlour_error *error);

// The move list as `seat` saw it, as a JSON array of objects with seat, is_chance, text and notation.
PARLOUR_API
parlour_status parlour_match_entries(const parlour_match *match,
                                     int32_t seat,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed,
                                     parlour_error *error);

// What `seat` saw happen in a ply, of which -1 is the last, as a JSON array.
PARLOUR_API
parlour_status parlour_match_effects(const parlour_match *match,
                                     int32_t ply,
                                     int32_t seat,
                                     char *buffer,
                                     size_t size,
                                     size_t *needed,
                                     parlour_error *error);

// The view of `seat` as numbers, in row-major order.
PARLOUR_API
parlour_status parlour_match_observation(const parlour_match *match,
                                         int32_t seat,
                                         float *buffer,
                                         size_t size,
                                         size_t *needed,
                                         parlour_error *error);

// The shape of every observation: planes, ranks and files on a grid, otherwise one length.
PARLOUR_API
parlour_status parlour_match_observation_shape(const parlour_match *match,
                                               size_t *buffer,
                                               size_t size,
                                               size_t *needed);

// All that `seat` has seen and done, as numbers. It is unsupported in a game that has no secrets,
// or that can last too long.
PARLOUR_API
parlour_status parlour_match_information_state(const parlour_match *match,
                                               int32_t seat,
                                               float *buffer,
                                               size_t size,
                                               size_t *needed,
                                               parlour_error *error);

// The shape of every information state of this match: one length, or nothing if it has none.
PARLOUR_API
parlour_status parlour_match_information_state_shape(const parlour_match *match,
                                                     size_t *buffer,
                                                     size_t size,
                                                     size_t *needed);

// The part of `parlour_match_view` that never changes. Its pieces are the kinds of piece.
PARLOUR_API
parlour_status parlour_match_layout(const parlour_match *match,
                                    char *buffer,
                                    size_t size,
                                    size_t *needed,
                                    parlour_error *error);

// The rest of `parlour_match_view`.
PARLOUR_API
parlour_status parlour_match_scene(const parlour_match *match,
                                   int32_t seat,
                                   char *buffer,
                                   size_t size,
                                   size_t *needed,
                                   parlour_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* PARLOUR_H */

// parlour for C++17: parlour.h with ownership and errors done. Licence: MIT OR Apache-2.0.
//
// - Each method is the C function of its name, and parlour.h says what it does.
// - A failure throws parlour::Error, and changes nothing.
// - Methods that end in _json return a document, whose schema is in share/parlour/schemas.
// - An object may move between threads, and its const methods may run at once.

#ifndef PARLOUR_HPP
#define PARLOUR_HPP

#include "parlour.h"

#include <array>
#include <functional>
#include <istream>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace parlour {

using Seat = int32_t;
using Key = std::array<uint8_t, PARLOUR_KEY_SIZE>;

inline constexpr Seat spectator = PARLOUR_SPECTATOR;
// From Match::turn.
inline constexpr Seat chance = PARLOUR_CHANCE, over = PARLOUR_OVER;

class Language;

// Why a call failed. what() is the cause in words.
class Error : public std::runtime_error {
public:
    explicit Error(parlour_status status, std::shared_ptr<const parlour_error> cause = nullptr)
        : std::runtime_error(cause ? parlour_error_message(cause.get()) : parlour_status_text(status)),
          status_(status), cause_(std::move(cause)) {}
    Error(parlour_status status, const std::string &message) : std::runtime_error(message), status_(status) {}

    parlour_status status() const noexcept { return status_; }
    // Such as "capture_required"; empty where C gives only a status.
    std::string code() const { return parlour_error_code(cause_.get()); }
    // The key and the parameters of a refusal's message.
    std::string key() const { return parlour_error_key(cause_.get()); }
    std::string params_json() const;
    std::string message(const Language &language) const;

private:
    parlour_status status_;
    std::shared_ptr<const parlour_error> cause_;
};

// Any string as an argument. C would cut it short at a NUL, so that is refused.
class Text {
public:
    Text(std::string_view text) : text_(text) {
        if (text.find('\0') != text.npos) throw Error(PARLOUR_BAD_ARGUMENT, "a text holds a NUL");
    }
    Text(const std::string &text) : Text(std::string_view(text)) {}
    Text(const char *text) : text_(text ? text : throw Error(PARLOUR_NULL_ARGUMENT)) {}
    operator const char *() const noexcept { return text_.c_str(); }

private:
    std::string text_;
};

// Pairs of a name and a value.
using Tags = std::vector<std::pair<Text, Text>>;

// An argument that may be left out.
template <class T> class Optional {
public:
    Optional() = default;
    Optional(const T &object) : object_(&object) {}
    auto get() const { return object_ ? object_->get() : nullptr; }
    explicit operator bool() const { return object_ != nullptr; }

private:
    const T *object_ = nullptr;
};

namespace detail {

// Owns one handle of the C interface.
template <class Handle, void (*free)(Handle *)> class Owner {
public:
    explicit Owner(Handle *owned) noexcept : handle_(owned) {}
    Handle *get() noexcept { return handle_.get(); }
    const Handle *get() const noexcept { return handle_.get(); }

private:
    struct Free {
        void operator()(Handle *handle) const noexcept { free(handle); }
    };
    std::unique_ptr<Handle, Free> handle_;
};

// Calls a C function, with an error object if it takes one. It throws unless the status is
// PARLOUR_OK or `expected`.
template <parlour_status expected = PARLOUR_OK, class... Parameters, class... Arguments>
parlour_status call(parlour_status (*function)(Parameters...), Arguments &&...arguments) {
    if constexpr (sizeof...(Parameters) == sizeof...(Arguments)) {
        parlour_status status = function(arguments...);
        if (status != PARLOUR_OK && status != expected) throw Error(status);
        return status;
    } else {
        std::unique_ptr<parlour_error, void (*)(parlour_error *)> cause(parlour_error_new(), parlour_error_free);
        parlour_status status = function(arguments..., cause.get());
        if (status != PARLOUR_OK && status != expected) throw Error(status, std::move(cause));
        return status;
    }
}

// The one output of a C function.
template <class T, class Function, class... Arguments> T value(Function function, Arguments &&...arguments) {
    T out{};
    call(function, arguments..., &out);
    return out;
}

// What a C function writes into a buffer. Most results fit the first, so the work is done once.
template <class Result, class Function, class... Arguments> Result filled(Function function, Arguments &&...arguments) {
    using Item = typename Result::value_type;
    for (size_t size = 65536 / sizeof(Item), needed = 0;; size = needed) {
        std::unique_ptr<Item[]> buffer(new Item[size]);
        if (call<PARLOUR_BUFFER_TOO_SMALL>(function, arguments..., buffer.get(), size, &needed) == PARLOUR_OK) {
            return Result(buffer.get(), buffer.get() + needed - std::is_same_v<Result, std::string>);
        }
    }
}

template <class Item, class... Arguments> std::vector<Item> list(Arguments &&...arguments) {
    return filled<std::vector<Item>>(arguments...);
}

template <class... Arguments> std::string text(Arguments &&...arguments) { return filled<std::string>(arguments...); }

// Calls `plain`, or with a language its twin whose name ends in _in.
template <class Plain, class Worded, class... Arguments>
std::string text_in(const Optional<Language> &language, Plain plain, Worded worded, Arguments &&...arguments);

template <class Item> const Item &found(const Item *item) { return item ? *item : throw Error(PARLOUR_BAD_ARGUMENT); }

// A place in a list of structs. It is no pointer, since a later library's structs may be longer.
template <class List> struct Cursor {
    using iterator_category = std::forward_iterator_tag;
    using difference_type = ptrdiff_t;
    using reference = decltype(std::declval<const List &>()[0]);
    using value_type = std::decay_t<reference>;
    using pointer = const value_type *;

    const List *list = nullptr;
    size_t index = 0;

    reference operator*() const { return (*list)[index]; }
    pointer operator->() const { return &**this; }
    Cursor &operator++() { return ++index, *this; }
    Cursor operator++(int) { return {list, index++}; }
    bool operator==(const Cursor &other) const { return index == other.index; }
    bool operator!=(const Cursor &other) const { return index != other.index; }
};

inline const char *or_null(const std::optional<Text> &text) { return text ? static_cast<const char *>(*text) : nullptr; }

inline std::vector<const char *> terminated(const std::vector<Text> &texts) {
    std::vector<const char *> pointers(texts.begin(), texts.end());
    pointers.push_back(nullptr);
    return pointers;
}

inline std::vector<Text> in_turn(const Tags &tags) {
    std::vector<Text> texts;
    for (const auto &[name, value] : tags) texts.insert(texts.end(), {name, value});
    return texts;
}

} // namespace detail

// A catalogue of messages.
class Language : public detail::Owner<parlour_language, parlour_language_free> {
public:
    explicit Language(const Text &tag) : Owner(detail::value<parlour_language *>(parlour_language_new, tag)) {}
    Language(const Text &tag, const Text &fluent)
        : Owner(detail::value<parlour_language *>(parlour_language_from_fluent, tag, fluent)) {}

    std::string messages_json() const { return detail::text(parlour_language_messages, get()); }
    std::string say(const Text &key, const Text &params = "{}") const {
        return detail::text(parlour_language_say, get(), key, params);
    }
};

template <class Plain, class Worded, class... Arguments>
std::string detail::text_in(const Optional<Language> &language, Plain plain, Worded worded, Arguments &&...arguments) {
    return language ? text(worded, arguments..., language.get()) : text(plain, arguments...);
}

inline std::string Error::params_json() const { return cause_ ? detail::text(parlour_error_params, cause_.get()) : "{}"; }

inline std::string Error::message(const Language &language) const {
    return cause_ ? detail::text(parlour_error_message_in, cause_.get(), language.get()) : what();
}

inline std::string version() { return parlour_version(); }

// The ids of all the games.
inline std::vector<std::string> games() {
    std::vector<std::string> ids(parlour_game_count());
    for (size_t index = 0; index < ids.size(); index++) ids[index] = parlour_game_id(index);
    return ids;
}

inline std::string info_json(const Text &game, Optional<Language> language = {}) {
    return detail::text_in(language, parlour_game_info, parlour_game_info_in, game);
}

inline std::string rules(const Text &game) { return detail::text(parlour_game_rules, game); }

// A game's whole card, as a variant's file.
inline std::string card(const Text &game) { return detail::text(parlour_game_card, game); }

// A game of your own: a base game, and the fields of its card that differ.
class Variant : public detail::Owner<parlour_variant, parlour_variant_free> {
public:
    using Owner::Owner;
    // From the bytes of its TOML file.
    explicit Variant(std::string_view file)
        : Owner(detail::value<parlour_variant *>(parlour_variant_new, file.empty() ? "" : file.data(), file.size())) {}
    // From a section of Fairy-Stockfish's variants.ini.
    Variant(std::string_view ini, const std::string &section)
        : Owner(detail::value<parlour_variant *>(parlour_variant_from_ini, ini.empty() ? "" : ini.data(), ini.size(),
                                                 section.c_str())) {}

    std::string info_json() const { return detail::text(parlour_variant_info, get()); }
    std::string rules() const { return detail::text(parlour_variant_rules, get()); }
    std::string card() const { return detail::text(parlour_variant_card, get()); }
};

// While it is set, the long calls of all that were given it throw PARLOUR_INTERRUPTED. As the stop
// of a Search, it makes the bot answer instead.
class Cancel : public detail::Owner<parlour_cancel, parlour_cancel_free> {
public:
    Cancel() : Owner(parlour_cancel_new()) {}
    void set(bool is_set = true) const noexcept { parlour_cancel_set(get(), is_set); }
};

// How the bot is to search, as in `Search(seed).set_level(3).set_time(500)`. With nothing set, it plays
// at its strongest level. The functions that it is given must not throw.
class Search : public detail::Owner<parlour_search, parlour_search_free> {
public:
    explicit Search(uint64_t seed = 0) : Owner(parlour_search_new()) { set_seed(seed); }

    Search &set_seed(uint64_t seed) { return set(parlour_search_set_seed, seed); }
    Search &set_level(uint32_t level) { return set(parlour_search_set_level, level); }
    Search &set_iterations(uint64_t iterations) { return set(parlour_search_set_iterations, iterations); }
    Search &set_time(uint32_t milliseconds) { return set(parlour_search_set_time, milliseconds); }
    Search &set_memory(size_t max_bytes) { return set(parlour_search_set_memory, max_bytes); }
    Search &set_stop(Optional<Cancel> stop) { return set(parlour_search_set_stop, stop.get()); }
    Search &set_clock(std::function<uint64_t()> milliseconds) {
        return keep(parlour_search_set_clock, clock_, std::move(milliseconds));
    }
    Search &set_stop_callback(std::function<bool()> must_answer) {
        return keep(parlour_search_set_stop_callback, stop_, std::move(must_answer));
    }

private:
    // On the heap, so that C's pointer to it outlasts a move.
    template <class T> using Kept = std::unique_ptr<std::function<T()>>;

    template <class Function, class... Arguments> Search &set(Function function, Arguments... arguments) {
        detail::call(function, get(), arguments...);
        return *this;
    }
    template <class Setter, class T> Search &keep(Setter setter, Kept<T> &kept, std::function<T()> function) {
        T (*callback)(void *) = [](void *it) noexcept { return (*static_cast<std::function<T()> *>(it))(); };
        kept = std::make_unique<std::function<T()>>(std::move(function));
        return set(setter, *kept ? callback : nullptr, kept.get());
    }

    Kept<uint64_t> clock_;
    Kept<bool> stop_;
};

// A legal move, as the bot judges it.
struct MoveValue {
    std::string move;
    // What the mover can expect after it: its share of the win, or its points.
    double value;
    // The play that the bot expects, beginning with this move.
    std::vector<std::string> line;
    // The plies up to a forced win or loss that the bot foresees.
    std::optional<uint32_t> ends_in;
};

class Analysis : public detail::Owner<parlour_analysis, parlour_analysis_free> {
public:
    using Owner::Owner;
    // Every legal move, the best first.
    std::vector<MoveValue> moves() const {
        std::vector<double> values = detail::list<double>(parlour_analysis_values, get());
        std::vector<MoveValue> ranked;
        for (size_t rank = 0; rank < parlour_analysis_count(get()); rank++) {
            std::vector<std::string> line(parlour_analysis_length(get(), rank));
            for (size_t ply = 0; ply < line.size(); ply++) line[ply] = detail::text(parlour_analysis_move, get(), rank, ply);
            ranked.push_back({line[0], values[rank], line, {}});
            if (uint32_t plies = parlour_analysis_ends_in(get(), rank)) ranked.back().ends_in = plies;
        }
        return ranked;
    }
    std::string json() const { return detail::text(parlour_analysis_json, get()); }
};

class Solution : public detail::Owner<parlour_solution, parlour_solution_free> {
public:
    using Owner::Owner;
    std::vector<double> values() const { return detail::list<double>(parlour_solution_values, get()); }
    // One game of best play. Its first ply is the hint.
    std::vector<std::string> line() const {
        std::vector<std::string> plies(parlour_solution_length(get()));
        for (size_t ply = 0; ply < plies.size(); ply++) plies[ply] = detail::text(parlour_solution_move, get(), ply);
        return plies;
    }
    std::string json() const { return detail::text(parlour_solution_json, get()); }
};

class Summary : public detail::Owner<parlour_summary, parlour_summary_free> {
public:
    using Owner::Owner;
    std::vector<double> win_rates() const { return detail::list<double>(parlour_summary_win_rates, get()); }
    std::string json() const { return detail::text(parlour_summary_json, get()); }
};

// The steps of an animation, as a range of parlour_effect. They last as long as the list.
class Effects : public detail::Owner<parlour_effects, parlour_effects_free> {
public:
    using Owner::Owner;
    size_t size() const { return parlour_effects_count(get()); }
    const parlour_effect &operator[](size_t index) const { return detail::found(parlour_effects_get(get(), index)); }
    auto begin() const { return detail::Cursor<Effects>{this, 0}; }
    auto end() const { return detail::Cursor<Effects>{this, size()}; }
};

// The colours and the language of drawings. `flags` is a sum of PARLOUR_DRAW_ constants.
class Style : public detail::Owner<parlour_style, parlour_style_free> {
public:
    explicit Style(uint32_t flags = 0) : Owner(detail::value<parlour_style *>(parlour_style_new, flags)) {}
    void set_language(const Language &language) { detail::call(parlour_style_set_language, get(), language.get()); }
    void set_colour(const Text &name, uint32_t rgb) { detail::call(parlour_style_set_colour, get(), name, rgb); }
    // Each colour's name and value, by the index that shapes give.
    std::vector<std::pair<std::string, uint32_t>> palette() const {
        std::vector<std::pair<std::string, uint32_t>> colours;
        while (const char *name = parlour_colour_name(colours.size())) {
            colours.emplace_back(name, detail::value<uint32_t>(parlour_style_colour, get(), colours.size()));
        }
        return colours;
    }
};

enum class Layer : int32_t { table = PARLOUR_LAYER_TABLE, scene = PARLOUR_LAYER_SCENE, marks = PARLOUR_LAYER_MARKS };

// In the order of painting.
inline constexpr Layer layers[] = {Layer::table, Layer::scene, Layer::marks};

// A layer, as a range of parlour_shape. It lasts as long as its drawing, or the marks until a click.
struct Shapes {
    const parlour_drawing *drawing;
    int32_t layer;

    size_t size() const { return parlour_drawing_shape_count(drawing, layer); }
    const parlour_shape &operator[](size_t index) const { return detail::found(parlour_drawing_shape(drawing, layer, index)); }
    auto begin() const { return detail::Cursor<Shapes>{this, 0}; }
    auto end() const { return detail::Cursor<Shapes>{this, size()}; }
};

// A picture that takes clicks. It is independent of its match and its style.
class Drawing : public detail::Owner<parlour_drawing, parlour_drawing_free> {
public:
    using Owner::Owner;
    parlour_rect bounds() const { return detail::value<parlour_rect>(parlour_drawing_bounds, get()); }
    parlour_rect place(int32_t cell) const { return detail::value<parlour_rect>(parlour_drawing_place, get(), cell); }
    Shapes shapes(Layer layer) const & { return {get(), int32_t(layer)}; }
    // They would outlive a drawing that has no name.
    Shapes shapes(Layer) const && = delete;
    std::vector<parlour_vertex> triangles(Layer layer, float tolerance = 0.005f) const {
        return detail::list<parlour_vertex>(parlour_drawing_triangles, get(), int32_t(layer), tolerance);
    }
    std::string svg() const { return detail::text(parlour_drawing_svg, get()); }
    std::string to_json(Layer layer) const { return detail::text(parlour_drawing_to_json, get(), int32_t(layer)); }

    // The action for Match::act, once the clicks have settled it.
    std::optional<size_t> click(float x, float y) {
        int64_t action = detail::value<int64_t>(parlour_drawing_click, get(), x, y);
        return action == PARLOUR_NO_ACTION ? std::nullopt : std::optional(size_t(action));
    }
    std::vector<size_t> hit(float x, float y) const { return detail::list<size_t>(parlour_drawing_hit, get(), x, y); }
    std::vector<size_t> buttons() const { return detail::list<size_t>(parlour_drawing_buttons, get()); }
    std::vector<parlour_rect> spots() const { return detail::list<parlour_rect>(parlour_drawing_spots, get()); }
};

// A game in progress. A copy is exact, the dice to come included.
class Match : public detail::Owner<parlour_match, parlour_match_free> {
    template <class... Arguments> static Match open(Arguments &&...arguments) {
        return Match(detail::value<parlour_match *>(arguments...));
    }

public:
    using Owner::Owner;
    // Under a fresh key from the operating system, so nobody can foresee its dice.
    explicit Match(const Text &spec) : Match(open(parlour_match_new_unseeded, spec, nullptr)) {}
    Match(const Text &spec, uint64_t seed) : Match(open(parlour_match_new, spec, seed)) {}
    Match(const Text &spec, const Key &key) : Match(open(parlour_match_new_with_key, spec, nullptr, key.data())) {}
    // `options` is like "players=3,pieces=2". Without a seed it gets a fresh key.
    explicit Match(const Variant &variant, std::optional<uint64_t> seed = {}, const std::optional<Text> &options = {},
                   const std::optional<Text> &position = {})
        : Match(open(parlour_match_from_variant, variant.get(), detail::or_null(options), detail::or_null(position),
                     seed.value_or(0))) {
        if (!seed) reseed();
    }
    Match(const Match &other) : Match(open(parlour_match_copy, other.get())) {}
    Match(Match &&) noexcept = default;
    Match &operator=(const Match &other) { return *this = Match(other); }
    Match &operator=(Match &&) noexcept = default;

    static Match from_position(const Text &spec, const Text &position) {
        return open(parlour_match_new_unseeded, spec, position);
    }
    static Match from_position(const Text &spec, const Text &position, uint64_t seed) {
        return open(parlour_match_from_position, spec, position, seed);
    }
    static Match from_position(const Text &spec, const Text &position, const Key &key) {
        return open(parlour_match_new_with_key, spec, position, key.data());
    }
    // From what to_json wrote, or from a file's bytes in UTF-8 or UTF-16.
    static Match from_json(std::string_view save, Optional<Cancel> cancel = {}) {
        auto bytes = reinterpret_cast<const uint8_t *>(save.empty() ? "" : save.data());
        return open(parlour_match_load, bytes, save.size(), cancel.get());
    }
    std::string to_json() const { return detail::text(parlour_match_to_json, get()); }
    std::string metadata_json() const { return detail::text(parlour_match_metadata, get()); }
    void set_metadata(const Text &json) { detail::call(parlour_match_set_metadata, get(), json); }
    std::string write_record(const Tags &tags = {}) const {
        return detail::text(parlour_match_write_record, get(), detail::terminated(detail::in_turn(tags)).data());
    }
    Match at(size_t ply) const { return open(parlour_match_at, get(), ply); }
    Match resample(Seat seat, uint64_t seed) const { return open(parlour_match_resample, get(), seat, seed); }

    // Where it stands.
    std::string spec() const { return detail::text(parlour_match_spec, get()); }
    // Nothing for a game of the catalogue.
    std::optional<Variant> variant() const {
        parlour_variant *variant = detail::value<parlour_variant *>(parlour_match_variant, get());
        return variant ? std::optional(Variant(variant)) : std::nullopt;
    }
    std::string options_json(Optional<Language> language = {}) const {
        return detail::text_in(language, parlour_match_options, parlour_match_options_in, get());
    }
    size_t seats() const { return parlour_match_seats(sound()); }
    std::vector<size_t> teams() const { return detail::list<size_t>(parlour_match_teams, get()); }
    Seat turn() const { return parlour_match_turn(sound()); }
    Seat acting_seat() const { return parlour_match_acting_seat(sound()); }
    bool is_over() const { return turn() == over; }
    size_t plies() const { return parlour_match_plies(sound()); }
    std::string history_json() const { return detail::text(parlour_match_history, get()); }
    std::string position() const { return detail::text(parlour_match_position, get()); }
    std::string position(const Text &notation) const { return detail::text(parlour_match_position_as, get(), notation); }

    // Dice.
    uint64_t seed() const { return parlour_match_seed(sound()); }
    Key key() const {
        Key key{};
        detail::call(parlour_match_key, get(), key.data(), key.size(), nullptr);
        return key;
    }
    void reseed() { detail::call(parlour_match_rekey, get(), nullptr); }
    void reseed(uint64_t seed) { detail::call(parlour_match_reseed, get(), seed); }
    void reseed(const Key &key) { detail::call(parlour_match_rekey, get(), key.data()); }

    // Moves.
    size_t move_count() const { return parlour_match_move_count(sound()); }
    std::string move_text(size_t index) const { return detail::text(parlour_match_move_text, get(), index); }
    size_t move_index(const Text &move) const { return detail::value<size_t>(parlour_match_move_index, get(), move); }
    std::vector<std::string> legal_moves() const {
        std::vector<std::string> moves(move_count());
        for (size_t index = 0; index < moves.size(); index++) moves[index] = move_text(index);
        return moves;
    }
    std::vector<uint32_t> weights() const { return detail::list<uint32_t>(parlour_match_weights, get()); }
    bool is_legal(const Text &move, Optional<Language> language = {}) const {
        return language ? parlour_match_is_legal_in(sound(), move, language.get()) : parlour_match_is_legal(sound(), move);
    }
    std::string san(const Text &move, Optional<Language> language = {}) const {
        return detail::text_in(language, parlour_match_san, parlour_match_san_in, get(), move);
    }
    void play(const Text &move, Optional<Language> language = {}) {
        if (language) detail::call(parlour_match_play_in, get(), move, language.get());
        else detail::call(parlour_match_play, get(), move);
    }
    void play_as(Seat seat, const Text &move, Optional<Language> language = {}) {
        if (language) detail::call(parlour_match_play_as_in, get(), seat, move, language.get());
        else detail::call(parlour_match_play_as, get(), seat, move);
    }
    void play_index(size_t index) { detail::call(parlour_match_play_index, get(), index); }
    void play_random() { detail::call(parlour_match_play_random, get()); }
    void play_chance() { detail::call(parlour_match_play_chance, get()); }
    void undo() { detail::call(parlour_match_undo, get()); }
    void undo_turn(Seat seat) { detail::call(parlour_match_undo_turn, get(), seat); }
    void redo() { detail::call(parlour_match_redo, get()); }

    // A move, click by click.
    size_t action_count() const { return parlour_match_action_count(sound()); }
    std::string action_json(size_t action, Optional<Language> language = {}) const {
        return detail::text_in(language, parlour_match_action, parlour_match_action_in, get(), action);
    }
    std::string action_label(size_t action, Optional<Language> language = {}) const {
        return detail::text_in(language, parlour_match_action_label, parlour_match_action_label_in, get(), action);
    }
    std::vector<size_t> legal_actions() const { return detail::list<size_t>(parlour_match_legal_actions, get()); }
    std::vector<size_t> actions_of(const Text &move) const { return detail::list<size_t>(parlour_match_actions_of, get(), move); }
    // Whether it completed a move.
    bool act(size_t action) { return detail::value<bool>(parlour_match_act, get(), action); }
    std::vector<size_t> pending() const { return detail::list<size_t>(parlour_match_pending, get()); }
    void cancel() { detail::call(parlour_match_cancel, get()); }

    // Endings.
    std::string outcome_json() const { return detail::text(parlour_match_outcome, get()); }
    std::vector<int32_t> ranks() const { return detail::list<int32_t>(parlour_match_ranks, get()); }
    std::vector<int32_t> scores() const { return detail::list<int32_t>(parlour_match_scores, get()); }
    std::string reason() const { return detail::text(parlour_match_reason, get()); }
    std::string claims_json() const { return detail::text(parlour_match_claims, get()); }
    std::string claim_moves_json(const Text &reason) const { return detail::text(parlour_match_claim_moves, get(), reason); }
    void claim(const Text &reason) { detail::call(parlour_match_claim, get(), reason); }
    void claim(const Text &reason, const Text &move) { detail::call(parlour_match_claim_with, get(), reason, move); }
    std::string stakes_json() const { return detail::text(parlour_match_stakes, get()); }
    void resign(Seat seat) { detail::call(parlour_match_resign, get(), seat); }
    void resign(Seat seat, const Text &stake) { detail::call(parlour_match_resign_for, get(), seat, stake); }
    void forfeit(Seat seat, const Text &reason = "timeout") { detail::call(parlour_match_forfeit, get(), seat, reason); }
    bool can_win(Seat seat) const { return detail::value<bool>(parlour_match_can_win, get(), seat); }
    void agree_draw() { detail::call(parlour_match_agree_draw, get()); }
    void end(const Text &reason, const std::vector<int32_t> &ranks) {
        detail::call(parlour_match_end, get(), reason, ranks.data(), ranks.size());
    }
    void withdraw(Seat seat) { detail::call(parlour_match_withdraw, get(), seat); }
    std::vector<Seat> withdrawn() const { return detail::list<Seat>(parlour_match_withdrawn, get()); }
    std::string events_json() const { return detail::text(parlour_match_events, get()); }

    // What a seat may see. A picture is turned towards that seat, unless `facing` names another.
    std::string view_json(Seat seat = spectator, Optional<Language> language = {}) const {
        return detail::text_in(language, parlour_match_view, parlour_match_view_in, get(), seat);
    }
    std::string svg(Seat seat = spectator, std::optional<Seat> facing = {}, Optional<Language> language = {}) const {
        return detail::text_in(language, parlour_match_svg, parlour_match_svg_in, get(), seat, facing.value_or(seat));
    }
    std::string text(Seat seat = spectator, std::optional<Seat> facing = {}, bool plain = false,
                     Optional<Language> language = {}) const {
        return detail::text_in(language, parlour_match_text, parlour_match_text_in, get(), seat, facing.value_or(seat), plain);
    }
    Drawing drawing(Seat seat = spectator, std::optional<Seat> facing = {}, Optional<Style> style = {}) const {
        return Drawing(detail::value<parlour_drawing *>(parlour_match_drawing, get(), seat, facing.value_or(seat), style.get()));
    }
    std::string layout_json() const { return detail::text(parlour_match_layout, get()); }
    std::string scene_json(Seat seat = spectator) const { return detail::text(parlour_match_scene, get(), seat); }
    std::string log_json(Seat seat = spectator) const { return detail::text(parlour_match_log, get(), seat); }
    std::string entries_json(Seat seat = spectator, Optional<Language> language = {}) const {
        return detail::text_in(language, parlour_match_entries, parlour_match_entries_in, get(), seat);
    }
    std::vector<float> observation(Seat seat = spectator) const {
        return detail::list<float>(parlour_match_observation, get(), seat);
    }
    std::vector<size_t> observation_shape() const { return detail::list<size_t>(parlour_match_observation_shape, get()); }
    std::vector<float> information_state(Seat seat) const {
        return detail::list<float>(parlour_match_information_state, get(), seat);
    }
    std::vector<size_t> information_state_shape() const {
        return detail::list<size_t>(parlour_match_information_state_shape, get());
    }

    // What a seat saw happen in a ply, in the latest action, or in an event. -1 is the last.
    Effects effects(int32_t ply = -1, Seat seat = spectator) const {
        return Effects(detail::value<parlour_effects *>(parlour_effects_of_ply, get(), ply, seat));
    }
    Effects action_effects(Seat seat = spectator) const {
        return Effects(detail::value<parlour_effects *>(parlour_effects_of_action, get(), seat));
    }
    Effects event_effects(int32_t event = -1, Seat seat = spectator) const {
        return Effects(detail::value<parlour_effects *>(parlour_effects_of_event, get(), event, seat));
    }
    std::string effects_json(int32_t ply = -1, Seat seat = spectator) const {
        return detail::text(parlour_match_effects, get(), ply, seat);
    }
    std::string action_effects_json(Seat seat = spectator) const { return detail::text(parlour_match_action_effects, get(), seat); }
    std::string event_effects_json(int32_t event = -1, Seat seat = spectator) const {
        return detail::text(parlour_match_event_effects, get(), event, seat);
    }

    // Long calls. A copy of the match starts with no Cancel.
    void set_cancel(Optional<Cancel> cancel) { detail::call(parlour_match_set_cancel, get(), cancel.get()); }
    std::string best_move(const Search &search) const {
        return move_text(detail::value<size_t>(parlour_match_best_move_by, get(), search.get()));
    }
    std::string best_move(uint64_t iterations = 0, uint32_t milliseconds = 0, uint64_t seed = 0, size_t max_bytes = 0) const {
        return best_move(Search(seed).set_iterations(iterations).set_time(milliseconds).set_memory(max_bytes));
    }
    Analysis analyse(const Search &search = Search()) const {
        return Analysis(detail::value<parlour_analysis *>(parlour_match_analyse, get(), search.get()));
    }
    Solution solve(size_t max_states = 0) const {
        return Solution(detail::value<parlour_solution *>(parlour_match_solve, get(), max_states));
    }
    Summary simulate(uint64_t games, uint64_t seed, const std::vector<std::string> &agents = {"random"}, size_t threads = 1) const {
        std::vector<Text> names(agents.begin(), agents.end());
        return Summary(detail::value<parlour_summary *>(parlour_match_simulate, get(), games, seed,
                                                        detail::terminated(names).data(), threads));
    }
    std::string playout_json(uint64_t seed) const { return detail::text(parlour_match_playout, get(), seed); }
    uint64_t perft(uint32_t depth, size_t threads = 1, size_t hash_mb = 0, bool bulk = true) const {
        return detail::value<uint64_t>(parlour_match_perft, get(), depth, threads, hash_mb, bulk);
    }
    std::vector<uint64_t> divide(uint32_t depth, size_t threads = 1, size_t hash_mb = 0, bool bulk = true) const {
        return detail::list<uint64_t>(parlour_match_divide, get(), depth, threads, hash_mb, bulk);
    }
    // The places in a row of statistics are PARLOUR_STAT_NODES and so on.
    std::vector<uint64_t> perft_stats(uint32_t depth, size_t threads = 1) const {
        return detail::list<uint64_t>(parlour_match_perft_stats, get(), depth, threads);
    }
    std::vector<std::vector<uint64_t>> divide_stats(uint32_t depth, size_t threads = 1) const {
        std::vector<uint64_t> all = detail::list<uint64_t>(parlour_match_divide_stats, get(), depth, threads);
        std::vector<std::vector<uint64_t>> rows;
        for (auto row = all.begin(); row != all.end(); row += PARLOUR_STAT_COUNT) rows.emplace_back(row, row + PARLOUR_STAT_COUNT);
        return rows;
    }

    // For engine authors. Perft's moves are there also where the referee has ended the game.
    std::vector<std::string> perft_moves() const {
        std::vector<std::string> moves(parlour_match_perft_move_count(sound()));
        for (size_t index = 0; index < moves.size(); index++) moves[index] = detail::text(parlour_match_perft_move_text, get(), index);
        return moves;
    }
    Match perft_child(const Text &move) const { return open(parlour_match_perft_child, get(), move); }
    // A sum of PARLOUR_MOVE_CAPTURE and its like.
    uint32_t move_flags(const Text &move) const { return detail::value<uint32_t>(parlour_match_move_flags, get(), move); }
    std::string move_info_json(const Text &move) const { return detail::text(parlour_match_move_info, get(), move); }
    uint64_t position_hash() const { return detail::value<uint64_t>(parlour_match_position_hash, get()); }
    uint64_t position_hash(const Text &scheme) const { return detail::value<uint64_t>(parlour_match_position_hash_as, get(), scheme); }

private:
    // For the functions that have no status, and would answer a bad handle with 0.
    const parlour_match *sound() const {
        if (parlour_match_seats(get()) == 0) throw Error(get() ? PARLOUR_PANIC : PARLOUR_NULL_ARGUMENT);
        return get();
    }
};

// Why a record is not sound. Where no move is at fault, its number is 0 and its text empty.
struct Fault {
    uint64_t line;
    uint32_t move_number;
    std::string move, code, message;
};

// One game of a file.
class Record : public detail::Owner<parlour_record, parlour_record_free> {
public:
    using Owner::Owner;
    explicit Record(const Match &match, const Tags &tags = {})
        : Owner(detail::value<parlour_record *>(parlour_record_from_match, match.get(),
                                                detail::terminated(detail::in_turn(tags)).data())) {}

    std::optional<Fault> fault() const {
        detail::Owner<parlour_error, parlour_error_free> cause(parlour_error_new());
        if (detail::call<PARLOUR_BAD_RECORD>(parlour_record_check, get(), cause.get()) == PARLOUR_OK) return {};
        return Fault{parlour_record_fault_line(get()), parlour_record_fault_move_number(get()),
                     detail::text(parlour_record_fault_move, get()), parlour_error_code(cause.get()),
                     parlour_error_message(cause.get())};
    }
    Match match() const { return Match(detail::value<parlour_match *>(parlour_record_match, get())); }
    uint64_t line() const { return parlour_record_line(get()); }
    std::vector<std::pair<std::string, std::string>> tags() const {
        std::vector<std::pair<std::string, std::string>> tags(parlour_record_tag_count(get()));
        for (size_t index = 0; index < tags.size(); index++) {
            tags[index] = {detail::text(parlour_record_tag_name, get(), index),
                           detail::text(parlour_record_tag_value, get(), index)};
        }
        return tags;
    }
    std::string format() const { return detail::text(parlour_record_format, get()); }
    std::string result() const { return detail::text(parlour_record_result, get()); }
    std::string main_line_json() const { return detail::text(parlour_record_main_line_json, get()); }
    std::string write() const { return detail::text(parlour_record_write, get()); }

    // Editing. A ply is one of the main line, counted from 0. A tag without a value is taken out.
    void set_tag(const Text &name, const std::optional<Text> &value) {
        detail::call(parlour_record_set_tag, get(), name, detail::or_null(value));
    }
    void add_comment(size_t ply, const Text &comment) { detail::call(parlour_record_add_comment, get(), ply, comment); }
    void add_glyph(size_t ply, uint32_t glyph) { detail::call(parlour_record_add_glyph, get(), ply, glyph); }
    void set_clock(size_t ply, uint64_t milliseconds) { detail::call(parlour_record_set_clock, get(), ply, milliseconds); }
    void add_variation(size_t ply, const std::vector<std::string> &moves) {
        std::vector<Text> texts(moves.begin(), moves.end());
        detail::call(parlour_record_add_variation, get(), ply, detail::terminated(texts).data());
    }
    void set_main_line_json(const Text &json) { detail::call(parlour_record_set_main_line_json, get(), json); }
};

// The games of a PGN, PDN or .mat file. `game` is that of the records which name none.
class Reader : public detail::Owner<parlour_reader, parlour_reader_free> {
public:
    using Owner::Owner;
    static Reader from_path(const Text &path, const std::optional<Text> &game = {}) {
        return Reader(detail::value<parlour_reader *>(parlour_reader_from_path, path, detail::or_null(game)));
    }
    static Reader from_memory(std::string bytes, const std::optional<Text> &game = {}) {
        auto kept = std::make_unique<std::string>(std::move(bytes));
        Reader reader(detail::value<parlour_reader *>(parlour_reader_from_memory, kept->data(), kept->size(), detail::or_null(game)));
        reader.bytes_ = std::move(kept);
        return reader;
    }
    // The stream must outlive the reader.
    static Reader from_stream(std::istream &stream, const std::optional<Text> &game = {}) {
        return Reader(detail::value<parlour_reader *>(parlour_reader_from_callback, read, &stream, detail::or_null(game)));
    }

    // Nothing after the last game. A bad game is a record with a fault.
    std::optional<Record> next() {
        parlour_record *record = detail::value<parlour_record *>(parlour_reader_next, get());
        return record ? std::optional(Record(record)) : std::nullopt;
    }
    void set_encoding(const Text &encoding) { detail::call(parlour_reader_set_encoding, get(), encoding); }
    void set_cancel(Optional<Cancel> cancel) { detail::call(parlour_reader_set_cancel, get(), cancel.get()); }

private:
    static ptrdiff_t read(void *context, void *buffer, size_t size) noexcept {
        auto &stream = *static_cast<std::istream *>(context);
        try {
            stream.read(static_cast<char *>(buffer), static_cast<std::streamsize>(size));
        } catch (...) {
            // No exception may pass through the library. The stream's state tells what happened.
        }
        return stream.bad() || (stream.fail() && !stream.eof()) ? -1 : stream.gcount();
    }

    std::unique_ptr<std::string> bytes_;
};

} // namespace parlour

#endif

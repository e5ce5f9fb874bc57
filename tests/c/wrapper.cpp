// parlour.hpp: its methods reach the right functions, and nothing leaks when one throws.

#include <parlour.hpp>

#include <cstdio>
#include <fstream>
#include <future>
#include <sstream>

using namespace parlour;
using namespace std::string_literals;
using Texts = std::vector<std::string>;

static int failed;

#define CHECK(...) ((__VA_ARGS__) ? 0 : (failed++, fprintf(stderr, "line %d: %s\n", __LINE__, #__VA_ARGS__)))
#define HAS(text, part) CHECK(std::string(text).find(part) != std::string::npos)
#define FAILURE(...) failure_of([&] { __VA_ARGS__; })

template <class Call> static Error failure_of(Call call) {
    try {
        call();
    } catch (const Error &error) {
        return error;
    }
    return Error(PARLOUR_OK);
}

static void catalogue() {
    CHECK(version() == PARLOUR_VERSION && games().size() == parlour_game_count());
    HAS(info_json("pig(players=3)"), "\"value\":3");
    HAS(info_json("pig", Language("sk")), "Počet hráčov");
    HAS(rules("pig"), "## Options");
    CHECK(FAILURE(rules("pigg")).status() == PARLOUR_UNKNOWN_GAME);
}

static void ownership() {
    Match match("chess", 7), copy = match;
    match.set_metadata(R"({"white":"Žofia"})");
    match.play("e4");
    CHECK(copy.plies() == 0 && match.plies() == 1 && match.at(0).position() == copy.position());
    copy = match;
    Match moved = std::move(match);
    CHECK(FAILURE(match.turn()).status() == PARLOUR_NULL_ARGUMENT && FAILURE(match.undo()).code() == "null_argument");
    CHECK(moved.to_json() == copy.to_json() && moved.seed() == 7 && moved.spec() == "chess");
    HAS(Match::from_json(copy.to_json()).metadata_json(), "Žofia");
    CHECK(moved.resample(0, 1).metadata_json() == "{}" && FAILURE(Match::from_json({})).code() == "bad_record");

    // This is longer than the first buffer.
    std::string film = "{\"film\":\"" + std::string(100000, 'x') + "\"}";
    copy.set_metadata(film);
    CHECK(copy.metadata_json() == film);

    Match secret("pig"), twin("pig", secret.key());
    CHECK(secret.seed() == 0 && twin.to_json() == secret.to_json());
    twin.reseed();
    CHECK(twin.key() != secret.key());
    twin.reseed(secret.key());
    CHECK(Match::from_position("pig", twin.position(), twin.key()).key() == secret.key());
    twin.reseed(5);
    CHECK(twin.seed() == 5 && Match::from_position("pig", twin.position()).seed() == 0);
}

static void variants() {
    Variant six("name = 'six'\nbase = 'nine_mens_morris'\n[rules]\nin_hand = 6\n");
    HAS(six.info_json(), "\"name\":\"six\"");
    HAS(six.rules(), "instead of 9");
    HAS(Match(six, 1, "in_hand=5").variant()->card(), "\nin_hand = 5\n");
    HAS(card("nine_mens_morris"), "\nin_hand = 9\n");
    CHECK(Match(six).key() != Match(six).key() && Match(six, 3).seed() == 3 && !Match("pig").variant());
    CHECK(FAILURE(Variant{std::string_view()}).status() == PARLOUR_BAD_OPTION);
}

static void errors() {
    Language slovak("sk"), german("de", "game-over = Aus.");
    Match match("chess", 1);
    Error error = FAILURE(match.play_as(1, "e5"));
    CHECK(error.status() == PARLOUR_ILLEGAL_MOVE && error.code() == "not_your_turn");
    CHECK(error.message(slovak) == slovak.say(error.key(), error.params_json()) && error.message(slovak) != error.what());
    Error bare = FAILURE(match.move_text(99));
    CHECK(bare.status() == PARLOUR_BAD_ARGUMENT && bare.message(slovak) == bare.what() && bare.params_json() == "{}");
    CHECK(FAILURE(match.play("e4\0e5"s)).status() == PARLOUR_BAD_ARGUMENT && match.plies() == 0);
    CHECK(FAILURE(match.play(static_cast<const char *>(nullptr))).status() == PARLOUR_NULL_ARGUMENT);
    CHECK(match.is_legal("Jf3", slovak) && !match.is_legal("Jf3") && match.san("g1f3", slovak) == "Jf3");
    match.play_as(0, std::string_view("Jf3 and more").substr(0, 3), slovak);
    HAS(match.entries_json(0, slovak), "Jf3");
    HAS(match.view_json(0, slovak) + match.svg(0, 1, slovak) + match.text(0, {}, false, slovak), "Na ťahu");
    match.agree_draw();
    CHECK(FAILURE(match.play("e5", german)).what() == "Aus."s);
    HAS(german.messages_json(), "Aus.");
}

static void moves() {
    Match pig("pig", 1);
    CHECK(pig.turn() == chance && pig.acting_seat() == 0 && pig.weights().size() == 6);
    pig.play_index(pig.move_index("6"));
    CHECK(pig.legal_moves() == Texts{"roll", "stop"} && pig.teams() == std::vector<size_t>{0, 1});
    pig.play_random();
    pig.play_chance();
    pig.undo_turn(0);
    pig.undo();
    pig.redo();
    CHECK(pig.history_json() == "[\"6\"]" && pig.log_json(1) == pig.history_json() && pig.seats() == 2);
    HAS(pig.options_json(), "\"title\":\"Players\"");

    Match tables("backgammon", 1);
    tables.play("3-1");
    std::vector<size_t> clicks = tables.actions_of("8/5 6/5");
    CHECK(!tables.act(clicks[0]) && tables.pending() == std::vector{clicks[0]});
    tables.cancel();
    CHECK(!tables.act(clicks[0]) && tables.legal_actions().size() < tables.action_count() && tables.act(clicks[1]));
    HAS(tables.action_json(clicks[0]), tables.action_label(clicks[0]));
    HAS(tables.effects_json(), "moved");
    CHECK(tables.observation(0).size() == tables.observation_shape()[0] && tables.position("gnubg") != tables.position());
    Match dominoes("draw_dominoes", 1);
    CHECK(dominoes.information_state(1).size() == dominoes.information_state_shape()[0] && tables.information_state_shape().empty());
    HAS(tables.stakes_json(), "gammon");
    tables.resign(1, "gammon");
    CHECK(tables.is_over() && tables.scores()[0] == 2);
}

static void effects() {
    Match match("chess", 1);
    match.act(match.actions_of("e4")[0]);
    Effects effects = match.effects();
    CHECK(effects.size() == 1 && match.action_effects().begin()->id == effects[0].id);
    CHECK(match.action_effects_json() == match.effects_json() && FAILURE(effects[1]).status() == PARLOUR_BAD_ARGUMENT);
    match.resign(0);
    CHECK(match.event_effects()[0].kind == PARLOUR_EFFECT_RESIGNED);
    HAS(match.event_effects_json(), "resigned");
    match = Match("pig");
    std::string targets;
    for (const parlour_effect &effect : effects) targets += effect.target_name;
    CHECK(targets == "e4");
}

static void drawings() {
    Match match("chess", 1);
    Style style(PARLOUR_DRAW_BUTTONS);
    style.set_language(Language("sk"));
    style.set_colour(style.palette()[0].first, 0x123456);
    Drawing drawing = match.drawing(0, {}, style);
    HAS(drawing.svg(), "#123456");
    HAS(drawing.to_json(Layer::scene), "Na ťahu");
    CHECK(drawing.bounds().width >= 8 && drawing.buttons().empty() && drawing.spots().size() == 10);
    CHECK(drawing.triangles(Layer::table).size() >= 64 * 6 && match.layout_json().size() > match.scene_json().size() / 2);
    std::optional<size_t> action;
    for (std::string cell : {"e2", "e4"}) {
        for (const parlour_shape &shape : drawing.shapes(Layer::table)) {
            if (shape.role != PARLOUR_ROLE_CELL || shape.cell_name != cell) continue;
            CHECK(!action && drawing.place(shape.cell).x < shape.x && !drawing.hit(shape.x, shape.y).empty());
            action = drawing.click(shape.x, shape.y);
            break;
        }
    }
    CHECK(match.act(action.value()) && match.history_json() == "[\"e2e4\"]");
}

static void endings() {
    Match match("chess", 1);
    for (const char *move : {"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"}) match.play(move);
    HAS(match.claims_json(), "threefold_repetition");
    CHECK(match.claim_moves_json("threefold_repetition") == "[\"f6g8\"]" && match.outcome_json() == "null");
    auto reason_after = [&](auto end) {
        Match copy = match;
        end(copy);
        return copy.reason();
    };
    CHECK(reason_after([](Match &it) { it.claim("threefold_repetition"); }) == "threefold_repetition");
    CHECK(reason_after([](Match &it) { it.claim("threefold_repetition", "Ng8"); }) == "threefold_repetition");
    CHECK(reason_after([](Match &it) { it.resign(0); }) == "resignation");
    CHECK(reason_after([](Match &it) { it.forfeit(0); }) == "timeout" && match.can_win(1));
    match.end("adjudication", {2, 1});
    CHECK(match.ranks() == std::vector{2, 1});
    HAS(match.events_json(), "adjudication");
    Match pig("pig(players=3)", 1);
    pig.withdraw(1);
    CHECK(pig.withdrawn() == std::vector{1});
}

static void long_calls() {
    Match match = Match::from_position("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1), pig("pig(target=10)", 1);
    CHECK(match.best_move(10) == "a1a8" && Match("chess").perft(2) == 400 && Match("chess").divide(2)[19] == 20);
    HAS(pig.playout_json(1), "ranks");
    Solution solution = pig.solve();
    CHECK(solution.values().size() == 2 && pig.is_legal(solution.line()[0]));
    HAS(solution.json(), "states");
    Summary summary = pig.simulate(20, 1, {"mcts(iterations=4)", "random"});
    CHECK(summary.win_rates()[0] + summary.win_rates()[1] > 0.999);
    HAS(summary.json(), "\"games\":20");

    Cancel cancel;
    match.set_cancel(cancel);
    auto counting = std::async(std::launch::async, [&] { return match.perft(40); });
    cancel.set();
    CHECK(FAILURE(counting.get()).status() == PARLOUR_INTERRUPTED);
    match.set_cancel({});
    CHECK(match.perft(1) == match.move_count());
}

static void for_engine_authors() {
    Match start("chess"), dead = Match::from_position("chess", "7k/8/8/8/8/8/8/K7 w - - 0 1", 1);
    CHECK(start.position_hash("polyglot") == 0x463b96181691fc9c && start.position_hash() != dead.position_hash());
    CHECK(start.perft_stats(3)[PARLOUR_STAT_CAPTURES] == 34 && start.divide_stats(2).at(19)[PARLOUR_STAT_NODES] == 20);
    CHECK(dead.move_count() == 0 && dead.perft_moves().size() == 3 && dead.perft_child("Kb1").perft(2) == 15);
    CHECK(start.move_flags("e4") == 0);
    HAS(start.move_info_json("Nf3"), "white_knight");
}

static void bot() {
    Match match = Match::from_position("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1), start("chess", 1);
    CHECK(match.best_move(Search(1).set_level(3)) == "a1a8");
    HAS(FAILURE(match.best_move(Search().set_level(6))).what(), "from 1 to 5");
    Analysis analysis = match.analyse(Search().set_level(2).set_memory(1 << 16));
    std::vector<MoveValue> moves = analysis.moves();
    CHECK(moves.size() == match.move_count() && moves[0].move == "a1a8" && moves[0].line == Texts{"a1a8"});
    CHECK(moves[0].value == 1 && moves[0].ends_in == 1u && moves.back().value < 1 && !moves.back().ends_in);
    HAS(analysis.json(), "\"ends_in\":1");

    const uint32_t hour = 3600000;
    uint64_t now = 0, looks = 0;
    Search search = std::move(Search().set_time(hour).set_clock([&] { return now += hour / 4; }));
    CHECK(start.is_legal(start.best_move(search)) && now > hour);
    search.set_clock(nullptr).set_stop_callback([&] { return ++looks >= 3; });
    CHECK(start.analyse(search).moves().size() == 20 && looks >= 3);
    Cancel stop;
    search.set_stop_callback(nullptr).set_stop(stop);
    auto thinking = std::async(std::launch::async, [&] { return start.best_move(search); });
    CHECK(thinking.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout);
    stop.set();
    CHECK(start.is_legal(thinking.get()));
}

static void records() {
    const std::string games = "[White \"Ann\"]\n1. e4 {Best} e5 1-0\n[White \"Bob\"]\n1. d4 d5\n2. Ke3 *\n";
    std::istringstream stream(games);
    stream.exceptions(std::ios::failbit);
    Reader readers[] = {Reader::from_memory(games), Reader::from_stream(stream, "chess")};
    for (Reader &reader : readers) {
        reader.set_encoding("utf-8");
        reader.set_cancel(Cancel());
        Record good = reader.next().value(), bad = reader.next().value();
        CHECK(!reader.next() && !good.fault() && good.tags()[0].second == "Ann" && bad.line() == 3);
        CHECK(good.format() == "pgn" && good.result() == "1-0");
        HAS(good.main_line_json(), "Best");
        HAS(good.write(), "Best");
        Fault fault = bad.fault().value();
        CHECK(fault.line == 5 && fault.move_number == 2 && fault.move == "Ke3");
        HAS(bad.match().write_record({{"Site", "Here"}}), "[Site \"Here\"]");
    }
    Record record(Match("chess", 1), {{"Site", "Here"}});
    record.set_main_line_json(R"({"moves": [{"text": "e4"}]})");
    record.add_comment(0, "Best");
    record.add_glyph(0, 3);
    record.set_clock(0, 61000);
    record.add_variation(0, {"d4", "d5"});
    record.set_tag("White", "Ann");
    for (const char *part : {"Here", "Ann", "Best", "$3", "0:01:01", "d4 d5"}) HAS(record.write(), part);

    std::ifstream missing("no such file");
    CHECK(FAILURE(Reader::from_stream(missing).next()).status() == PARLOUR_IO_ERROR);
    CHECK(FAILURE(Reader::from_path("no such file")).status() == PARLOUR_IO_ERROR);
}

int main() {
    for (auto test : {catalogue, ownership, variants, errors, moves, effects, drawings, endings, long_calls, for_engine_authors, bot, records}) test();
    printf("%d checks of parlour.hpp failed\n", failed);
    return failed != 0;
}

// The C# class, as a program sees it.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Parlour;

static class Tests
{
    static int failed;

    static void Check(bool holds, [CallerLineNumber] int line = 0)
    {
        if (holds) return;
        failed++;
        Console.Error.WriteLine($"Tests.cs, line {line}");
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T error) { return error; }
        throw new Exception($"no {typeof(T)} was thrown");
    }

    static Type Native(string name) => typeof(Match).Assembly.GetType("Parlour.Interop." + name);

    static ParlourException Refused(Action action) => Thrown<ParlourException>(action);

    static void EveryGamePlaysAndIsSaved()
    {
        Check(Catalogue.Games().Contains("chess") && Version.Parse(Catalogue.Version).Build >= 0);
        foreach (string game in Catalogue.Games())
        {
            using (var match = new Match(game, seed: 1))
            {
                for (int ply = 0; ply < 4 && !match.IsOver; ply++) match.PlayRandom();
                using (var loaded = Match.FromJson(match.ToJson())) Check(loaded.ViewJson(0) == match.ViewJson(0));
            }
        }
        Check(Catalogue.InfoJson("pig(players=3)").Contains("\"value\":3") && Catalogue.Rules("pig").Contains("## Options"));
    }

    static void TextIsUtf8()
    {
        var match = new Match("chess", 1);
        var slovak = new Language("sk");
        // This is longer than the first buffer.
        string data = "{\"white\":\"Žofia \U0001F3B2" + new string('x', 100000) + "\"}";
        match.MetadataJson = data;
        Check(match.Copy().MetadataJson == data && match.At(0).MetadataJson == data && match.Resample(0, 1).MetadataJson == "{}");
        Check(Match.Load(Encoding.Unicode.GetBytes("\ufeff" + match.ToJson())).MetadataJson == data);
        Check(Refused(() => match.MetadataJson = "{\"a\":\"\ud800\"}").Status == Status.BadArgument);
        Check(Refused(() => match.Play("e4\0")).Status == Status.BadArgument && Refused(() => match.Play(null)).Status == Status.NullArgument);

        Check(match.IsLegal("Jf3", slovak) && !match.IsLegal("Jf3") && match.San("g1f3", slovak) == "Jf3" && match.San("g1f3") == "Nf3");
        match.PlayAs(0, "Jf3", slovak);
        Check(match.EntriesJson(0, slovak).Contains("Jf3") && match.EntriesJson().Contains("Nf3"));
        Check(new[] { match.ViewJson(0, slovak), match.Svg(language: slovak), match.Text(language: slovak) }.All(text => text.Contains("Na ťahu")));
        Check(Catalogue.InfoJson("pig", slovak).Contains(new Match("pig").OptionsJson(slovak)));
        Check(new Language("de", "game-over = Aus.").Say("game-over") == "Aus." && slovak.MessagesJson().Contains("Hra sa skončila."));
    }

    static void Variants()
    {
        var six = new Variant("name = 'šesť'\nbase = 'nine_mens_morris'\n[rules]\nin_hand = 6\n");
        Check(six.InfoJson().Contains("šesť") && six.Rules().Contains("instead of 9") && Catalogue.Card("nine_mens_morris").Contains("in_hand = 9"));
        Check(new Match(six, options: "in_hand=5").GetVariant().Card().Contains("in_hand = 5") && new Match("pig").GetVariant() == null);
        Check(!new Match(six).Key().SequenceEqual(new Match(six).Key()) && new Match(six, 3).Seed == 3);
        var calm = Variant.FromIni(System.Text.Encoding.UTF8.GetBytes("[calm:chess]\ndoubleStep = false\n"));
        Check(new Match(calm).LegalMoves().Count() == 12);
    }

    static void RefusalsHaveCodes()
    {
        var match = new Match("chess", 1);
        var slovak = new Language("sk");
        ParlourException error = Refused(() => match.PlayAs(1, "e5"));
        Check(error.Status == Status.IllegalMove && error.Code == "not_your_turn" && match.Plies == 0);
        Check(error.MessageIn(slovak) == slovak.Say(error.Key, error.ParamsJson) && error.MessageIn(slovak) != error.Message);
        ParlourException bare = Refused(() => match.MoveText(99));
        Check(bare.Status == Status.BadArgument && bare.MessageIn(slovak) == bare.Message && bare.Message != "");
        Check(Refused(() => match.PlayIndex(-1)).Status == Status.BadArgument && Refused(() => new Match("chesss")).Code == "unknown_game");
        Check(Refused(() => Match.WithKey("pig", new byte[4])).Message.Contains("32 bytes"));
        match.Dispose();
        match.Dispose();
        Thrown<ObjectDisposedException>(() => match.PlayRandom());
    }

    static void MovesAndActions()
    {
        var pig = new Match("pig(players=3)");
        Check(pig.Seed == 0 && Match.WithKey(pig.Spec, pig.Key()).ToJson() == pig.ToJson());
        Check(pig.Turn == Match.Chance && pig.ActingSeat == 0 && pig.Weights().Length == 6 && pig.Teams().SequenceEqual(new[] { 0, 1, 2 }));
        pig.PlayIndex(pig.MoveIndex("6"));
        Check(pig.LegalMoves().SequenceEqual(new[] { "roll", "stop" }));
        pig.Reseed(5);
        pig.Play("roll");
        pig.PlayChance();
        pig.UndoTurn(0);
        pig.Undo();
        pig.Redo();
        pig.Withdraw(1);
        Check(pig.Seed == 5 && pig.HistoryJson() == "[\"6\"]" && pig.LogJson() == "[\"6\"]" && pig.Withdrawn().Single() == 1);

        var tables = new Match("backgammon", 1);
        tables.Play("3-1");
        int[] clicks = tables.ActionsOf("8/5 6/5");
        Check(tables.LegalActions().Contains(clicks[0]) && !tables.Act(clicks[0]) && tables.Pending().Single() == clicks[0]);
        Effect step = tables.ActionEffects().First(effect => effect.Kind == EffectKind.Moved);
        Check(step.TargetName == "5" && step.Route.Last() == step.Target && step.CounterName == null && step.Id > 0);
        Check(tables.Act(clicks[1]) && tables.Effects().Any(effect => effect.Id == step.Id));
        Check(tables.ActionJson(clicks[0]).Contains(tables.ActionLabel(clicks[0])) && tables.Observation().Length == tables.ObservationShape()[0]);
        var dominoes = new Match("draw_dominoes");
        Check(dominoes.InformationState(1).Length == dominoes.InformationStateShape()[0] && tables.InformationStateShape().Length == 0);
        tables.Resign(1, "gammon");
        Check(tables.Scores()[0] == 2 && tables.Reason != "" && tables.EventEffects()[0].Kind == EffectKind.Resigned);

        var chess = new Match("chess");
        Check(chess.CanWin(1) && chess.OutcomeJson() == "null" && chess.ClaimsJson() == "[]");
        chess.End("adjudication", 2, 1);
        Check(chess.Ranks().SequenceEqual(new[] { 2, 1 }) && chess.EventsJson().Contains("adjudication"));
    }

    static void Drawings()
    {
        Check(Marshal.SizeOf(typeof(Bounds)) == Marshal.SizeOf(Native("PlainRect")) && Marshal.SizeOf(typeof(Vertex)) == Marshal.SizeOf(Native("PlainVertex")));
        var match = new Match("chess", 1);
        var style = new Style(language: new Language("sk"), colours: new Dictionary<string, uint> { { "white", 0x123456 } });
        Drawing drawing = match.Drawing(0, style: style);
        Check(style.Palette().Single(colour => colour.Key == "white").Value == 0x123456 && drawing.Svg().Contains("#123456"));
        Check(drawing.Shapes(Layer.Scene).Any(shape => shape.Kind >= ShapeKind.Text && shape.Text.Contains("Na ťahu")));
        Check(drawing.Bounds.Height >= 8 && drawing.Buttons().Length == 0 && drawing.Spots().Length == 10);
        Shape[] table = drawing.Shapes(Layer.Table);
        Check(drawing.Triangles(Layer.Table).Max(corner => corner.Shape) == table.Length - 1);
        Shape from = table.First(shape => shape.CellName == "e2"), to = table.First(shape => shape.CellName == "e4");
        Check(drawing.Place(to.Cell).X < to.X && drawing.Hit(from.X, from.Y).Length == 2 && drawing.Click(from.X, from.Y) == null);
        Check(match.Act(drawing.Click(to.X, to.Y).Value) && match.HistoryJson() == "[\"e2e4\"]");
    }

    static void LongCalls()
    {
        var match = new Match("chess", 1, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        Check(match.BestMove(10) == "a1a8" && new Match("chess").Perft(2) == 400 && new Match("chess").Divide(2)[19] == 20);
        var pig = new Match("pig(target=10)", 1);
        Solution solution = pig.Solve();
        Check(Math.Abs(solution.Values.Sum() - 1) < 1e-6 && pig.IsLegal(solution.Line[0]) && pig.PlayoutJson(1).Contains("ranks"));
        Summary summary = pig.Simulate(20, 1, new[] { "mcts(iterations=4)", "random" }, threads: 2);
        Check(Math.Abs(summary.WinRates.Sum() - 1) < 1e-6 && summary.Json.Contains("\"games\":20"));

        var stop = new CancellationTokenSource();
        Task counting = Task.Run(() => match.Perft(40, token: stop.Token));
        match.Play("Ra7");
        stop.CancelAfter(20);
        Thrown<OperationCanceledException>(() => counting.GetAwaiter().GetResult());
    }

    static void ForEngineAuthors()
    {
        Match start = new Match("chess"), dead = new Match("chess", 1, "7k/8/8/8/8/8/8/K7 w - - 0 1");
        Check(start.PositionHash("polyglot") == 0x463b96181691fc9c && start.PositionHash() != dead.PositionHash());
        PerftStats stats = start.PerftStats(3);
        Check(stats.Nodes == 8902 && stats.Captures == 34 && stats.Checks == 12 && start.DivideStats(2)[19].Nodes == 20);
        Check(dead.MoveCount == 0 && dead.PerftMoves().Length == 3 && dead.PerftChild("Kb1").Perft(2) == 15);
        var mating = new Match("chess", 1, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
        Check(mating.MoveFlags("Ra8") == (MoveFlags.Check | MoveFlags.Mate) && mating.MoveInfoJson("Ra8").Contains("white_rook"));
    }

    static void Bot()
    {
        Match match = new Match("chess", 1, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), start = new Match("chess");
        Check(match.BestMove(new Search { Level = 3, Seed = 1 }) == "a1a8");
        Check(Refused(() => match.BestMove(new Search { Level = Search.MaxLevel + 1 })).Message.Contains("from 1 to 5"));
        Check(Enumerable.Range(0, 8).Select(seed => start.BestMove(new Search { Level = 1, Seed = (ulong)seed })).Distinct().Count() > 1);
        Analysis analysis = match.Analyse(new Search { Level = 2, MaxBytes = 1 << 16 });
        MoveValue best = analysis.Moves[0], worst = analysis.Moves.Last();
        Check(analysis.Moves.Length == match.LegalMoves().Length && best.Move == "a1a8" && best.Line.Length == 1);
        Check(best.Value == 1 && best.EndsIn == 1 && worst.Value < 1 && worst.EndsIn == null && analysis.Json.Contains("\"ends_in\":1"));

        const uint Hour = 3600000;
        ulong now = 0;
        Check(start.IsLegal(start.BestMove(new Search { Milliseconds = Hour, Clock = () => now += Hour / 4 })) && now > Hour);
        Thrown<TimeoutException>(() => start.BestMove(new Search { Milliseconds = Hour, Clock = () => { throw new TimeoutException(); } }));
        var search = new Search { Milliseconds = Hour, Stop = new CancellationTokenSource(50).Token };
        Check(start.IsLegal(start.BestMove(search)) && search.Stop.IsCancellationRequested && start.Analyse(search).Moves.Length == 20);
        Thrown<OperationCanceledException>(() => start.Analyse(new Search { Milliseconds = Hour }, new CancellationTokenSource(20).Token));
    }

    static void ThreadsShareAMatchWhileTheCollectorRuns()
    {
        var match = new Match("pig(target=1000)", 1);
        Parallel.For(0, 400, turn =>
        {
            match.PlayRandom();
            Check(match.Copy().LegalMoves().Length > 0 && match.LegalMoves().Length > 0);
            if (turn % 100 == 0) GC.Collect();
        });
        Check(match.Plies == 400);
    }

    sealed class BrokenStream : MemoryStream
    {
        public override int Read(Span<byte> buffer) => throw new TimeoutException();
    }

    static void Records()
    {
        byte[] file = Encoding.UTF8.GetBytes("[White \"Žofia\"]\n1. e4 {Best} e5 1-0\n[White \"Bob\"]\n1. d4 d5\n2. Ke3 *\n");
        Record[] games = Record.Read(new MemoryStream(file), encoding: "utf-8").ToArray();
        Check(games.Length == 2 && games[0].Fault == null && games[0].Tags()[0].Value == "Žofia" && games[1].Line == 3);
        Check(games[0].Format == "pgn" && games[0].Result == "1-0" && games[0].Write().Contains("Best") && games[0].MainLineJson().Contains("Best"));
        Fault fault = games[1].Fault;
        Check(fault.Line == 5 && fault.MoveNumber == 2 && fault.Move == "Ke3" && fault.Message.Contains("Ke3"));
        Check(games[1].ToMatch().WriteRecord(new Dictionary<string, string> { { "Site", "Here" } }).Contains("[Site \"Here\"]"));
        var record = new Record(new Match("chess"), new Dictionary<string, string> { { "Site", "Here" } });
        record.SetMainLineJson("{\"moves\": [{\"text\": \"e4\"}]}");
        record.AddComment(0, "Best");
        record.AddGlyph(0, 3);
        record.SetClock(0, 61000);
        record.AddVariation(0, "d4", "d5");
        record.SetTag("Site", null);
        Check(new[] { "Best", "$3", "0:01:01", "d4 d5" }.All(record.Write().Contains) && !record.Write().Contains("Here"));
        Thrown<TimeoutException>(() => Record.Read(new BrokenStream()).ToArray());
        Thrown<OperationCanceledException>(() => Record.Read(new MemoryStream(file), token: new CancellationToken(true)).ToArray());
        Check(Refused(() => Record.Read(new MemoryStream(file), "chesss").ToArray()).Status == Status.UnknownGame);
    }

    static int Main()
    {
        EveryGamePlaysAndIsSaved();
        TextIsUtf8();
        Variants();
        RefusalsHaveCodes();
        MovesAndActions();
        Drawings();
        LongCalls();
        ForEngineAuthors();
        Bot();
        ThreadsShareAMatchWhileTheCollectorRuns();
        Records();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine($"{failed} checks of the C# class failed");
        return failed == 0 ? 0 : 1;
    }
}

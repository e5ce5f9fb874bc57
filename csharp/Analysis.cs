// The long calls. Each works on a copy, so that other threads may use the match meanwhile.

using System;
using System.Collections.Generic;
using System.Threading;
using Parlour.Interop;

namespace Parlour
{
    public sealed unsafe partial class Match
    {
        public Solution Solve(int maxStates = 0, CancellationToken token = default(CancellationToken)) =>
            OnACopy(token, it => new Solution(c => Native.parlour_match_solve(it.Of(c), Call.Unsigned(maxStates), (SolutionHandle**)c.Out, c.Error)));

        /// <summary>Plays many games from here, between agents such as "random" and "bot(level=2)".</summary>
        public Summary Simulate(ulong games, ulong seed, IList<string> agents = null, int threads = 1, CancellationToken token = default(CancellationToken)) =>
            OnACopy(token, it => new Summary(c => Native.parlour_match_simulate(
                it.Of(c), games, seed, agents == null ? null : c.Texts(agents), Call.Unsigned(threads), (SummaryHandle**)c.Out, c.Error)));

        public string PlayoutJson(ulong seed, CancellationToken token = default(CancellationToken)) =>
            OnACopy(token, it => Call.String(c => Native.parlour_match_playout(it.Of(c), seed, c.Chars, c.Size, c.Needed, c.Error)));

        public ulong Perft(uint depth, int threads = 1, int hashMb = 0, bool bulk = true, CancellationToken token = default(CancellationToken)) =>
            OnACopy(token, it => Call.Value(
                c => Native.parlour_match_perft(it.Of(c), depth, Call.Unsigned(threads), Call.Unsigned(hashMb), bulk, (ulong*)c.Out, c.Error),
                c => *(ulong*)c.Out));

        public ulong[] Divide(uint depth, int threads = 1, int hashMb = 0, bool bulk = true, CancellationToken token = default(CancellationToken)) =>
            OnACopy(token, it => Call.Array<ulong>(c => Native.parlour_match_divide(
                it.Of(c), depth, Call.Unsigned(threads), Call.Unsigned(hashMb), bulk, (ulong*)c.Buffer, c.Size, c.Needed, c.Error)));

        T OnACopy<T>(CancellationToken token, Func<Match, T> job) => Call.Cancellable(token, flag =>
        {
            using (Match copy = Copy())
            {
                Call.Do(c => Native.parlour_match_set_cancel(copy.Of(c), flag.Of(c)));
                return job(copy);
            }
        });
    }

    /// <summary>What a position is worth under best play, and how that play goes.</summary>
    public sealed unsafe class Solution
    {
        /// <summary>Each seat's expected share of the win; for a puzzle, 1 if it can be solved and 0 if not.</summary>
        public readonly double[] Values;
        /// <summary>One game of best play. Its first ply is the hint.</summary>
        public readonly string[] Line;
        public readonly string Json;

        internal Solution(Func<Call, int> solve)
        {
            IntPtr it = Call.Handle(solve);
            try
            {
                Values = Call.Array<double>(c => Native.parlour_solution_values((SolutionHandle*)it, (double*)c.Buffer, c.Size, c.Needed));
                Line = Call.Each(c => Native.parlour_solution_length((SolutionHandle*)it),
                    ply => Call.String(c => Native.parlour_solution_move((SolutionHandle*)it, (UIntPtr)ply, c.Chars, c.Size, c.Needed)));
                Json = Call.String(c => Native.parlour_solution_json((SolutionHandle*)it, c.Chars, c.Size, c.Needed));
            }
            finally { Native.parlour_solution_free((SolutionHandle*)it); }
        }
    }

    /// <summary>How the games of a simulation went.</summary>
    public sealed unsafe class Summary
    {
        /// <summary>Each seat's mean share of first place.</summary>
        public readonly double[] WinRates;
        public readonly string Json;

        internal Summary(Func<Call, int> simulate)
        {
            IntPtr it = Call.Handle(simulate);
            try
            {
                WinRates = Call.Array<double>(c => Native.parlour_summary_win_rates((SummaryHandle*)it, (double*)c.Buffer, c.Size, c.Needed));
                Json = Call.String(c => Native.parlour_summary_json((SummaryHandle*)it, c.Chars, c.Size, c.Needed));
            }
            finally { Native.parlour_summary_free((SummaryHandle*)it); }
        }
    }
}

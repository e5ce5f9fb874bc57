// For engine authors: hashes, what a move does, and perft's statistics and tree.

using System;
using System.Linq;
using System.Threading;
using Parlour.Interop;

namespace Parlour
{
    public sealed unsafe partial class Match
    {
        /// <summary>The same on every platform and in every version; it covers secrets. In chess the scheme may be "polyglot".</summary>
        public ulong PositionHash(string scheme = null) => Call.Value(
            c => scheme == null
                ? Native.parlour_match_position_hash(Of(c), (ulong*)c.Out)
                : Native.parlour_match_position_hash_as(Of(c), c.Text(scheme), (ulong*)c.Out, c.Error),
            c => *(ulong*)c.Out);

        public MoveFlags MoveFlags(string move) =>
            Call.Value(c => Native.parlour_match_move_flags(Of(c), c.Text(move), (uint*)c.Out, c.Error), c => (MoveFlags)(*(uint*)c.Out));
        public string MoveInfoJson(string move) =>
            Call.String(c => Native.parlour_match_move_info(Of(c), c.Text(move), c.Chars, c.Size, c.Needed, c.Error));

        /// <summary>The moves that perft counts, which are there also where the referee has ended the game.</summary>
        public string[] PerftMoves() => Call.Each(c => Native.parlour_match_perft_move_count(Sound(c)),
            index => Call.String(c => Native.parlour_match_perft_move_text(Of(c), Call.Unsigned(index), c.Chars, c.Size, c.Needed)));
        /// <summary>A new match, with no history, that begins after one of them.</summary>
        public Match PerftChild(string move) => new Match(c => Native.parlour_match_perft_child(Of(c), c.Text(move), New(c), c.Error));

        public PerftStats PerftStats(uint depth, int threads = 1, CancellationToken token = default(CancellationToken)) =>
            new PerftStats(OnACopy(token, it => Call.Array<ulong>(c => Native.parlour_match_perft_stats(
                it.Of(c), depth, Call.Unsigned(threads), (ulong*)c.Buffer, c.Size, c.Needed, c.Error))), 0);

        public PerftStats[] DivideStats(uint depth, int threads = 1, CancellationToken token = default(CancellationToken))
        {
            ulong[] all = OnACopy(token, it => Call.Array<ulong>(c => Native.parlour_match_divide_stats(
                it.Of(c), depth, Call.Unsigned(threads), (ulong*)c.Buffer, c.Size, c.Needed, c.Error)));
            return Enumerable.Range(0, all.Length / (int)Native.PARLOUR_STAT_COUNT).Select(row => new PerftStats(all, row)).ToArray();
        }
    }

    /// <summary>What sort of move a move is.</summary>
    [Flags]
    public enum MoveFlags : uint
    {
        None = 0,
        Capture = Native.PARLOUR_MOVE_CAPTURE,
        EnPassant = Native.PARLOUR_MOVE_EN_PASSANT,
        Castling = Native.PARLOUR_MOVE_CASTLING,
        Promotion = Native.PARLOUR_MOVE_PROMOTION,
        Drop = Native.PARLOUR_MOVE_DROP,
        Check = Native.PARLOUR_MOVE_CHECK,
        DiscoveredCheck = Native.PARLOUR_MOVE_DISCOVERED_CHECK,
        DoubleCheck = Native.PARLOUR_MOVE_DOUBLE_CHECK,
        Mate = Native.PARLOUR_MOVE_MATE,
    }

    /// <summary>The sequences that perft counts, by what their last move does, as in the published tables.</summary>
    public sealed class PerftStats
    {
        public readonly ulong Nodes, Captures, EnPassant, Castles, Promotions, Checks, DiscoveredChecks, DoubleChecks, Mates;

        internal PerftStats(ulong[] all, int row)
        {
            Func<uint, ulong> at = column => all[row * Native.PARLOUR_STAT_COUNT + column];
            Nodes = at(Native.PARLOUR_STAT_NODES);
            Captures = at(Native.PARLOUR_STAT_CAPTURES);
            EnPassant = at(Native.PARLOUR_STAT_EN_PASSANT);
            Castles = at(Native.PARLOUR_STAT_CASTLES);
            Promotions = at(Native.PARLOUR_STAT_PROMOTIONS);
            Checks = at(Native.PARLOUR_STAT_CHECKS);
            DiscoveredChecks = at(Native.PARLOUR_STAT_DISCOVERED_CHECKS);
            DoubleChecks = at(Native.PARLOUR_STAT_DOUBLE_CHECKS);
            Mates = at(Native.PARLOUR_STAT_MATES);
        }
    }
}

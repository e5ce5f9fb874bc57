// The bot: its settings, its move and its analysis.

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;
using Parlour.Interop;

namespace Parlour
{
    /// <summary>How the bot is to search. With nothing set, it plays at its strongest level.</summary>
    public sealed class Search
    {
        public const uint MaxLevel = Native.PARLOUR_MAX_LEVEL;

        /// <summary>From 1, a beginner who overlooks things, to <see cref="MaxLevel"/>. With 0 it plays its best.</summary>
        public uint Level { get; set; }
        /// <summary>It thinks for so long, unless a level or iterations end it sooner. 0 is no limit.</summary>
        public uint Milliseconds { get; set; }
        /// <summary>Above 0, the playouts of a plain tree search, which knows only the rules and has no levels.</summary>
        public ulong Iterations { get; set; }
        /// <summary>One seed gives one answer, unless the time or a stop cuts the search short.</summary>
        public ulong Seed { get; set; }
        /// <summary>A cap on the native memory that it takes. 0 is the usual one.</summary>
        public int MaxBytes { get; set; }
        /// <summary>The milliseconds since any fixed moment, in place of the system's clock.</summary>
        public Func<ulong> Clock { get; set; }
        /// <summary>Once this is cancelled, the bot answers with its best so far, and nothing is thrown.</summary>
        public CancellationToken Stop { get; set; }
    }

    public sealed unsafe partial class Match
    {
        /// <summary>The bot's move for the seat on turn. It knows no more than that seat.</summary>
        public string BestMove(Search search, CancellationToken token = default(CancellationToken)) =>
            OnACopy(token, it => Searcher.Run(search, searcher => it.MoveText(Call.Index(c =>
                Native.parlour_match_best_move_by(it.Of(c), searcher.Of(c), (UIntPtr*)c.Out, c.Error)))));

        /// <summary>The same, by the members of a <see cref="Search"/> that have these names.</summary>
        public string BestMove(ulong iterations = 0, uint milliseconds = 0, ulong seed = 0, int maxBytes = 0, CancellationToken token = default(CancellationToken)) =>
            BestMove(new Search { Iterations = iterations, Milliseconds = milliseconds, Seed = seed, MaxBytes = maxBytes }, token);

        /// <summary>Values every legal move. A level sets only the effort, and makes no mistakes here.</summary>
        public Analysis Analyse(Search search = null, CancellationToken token = default(CancellationToken)) =>
            OnACopy(token, it => Searcher.Run(search, searcher => new Analysis(c =>
                Native.parlour_match_analyse(it.Of(c), searcher.Of(c), (AnalysisHandle**)c.Out, c.Error))));
    }

    /// <summary>Every legal move, as the bot judges it.</summary>
    public sealed unsafe class Analysis
    {
        /// <summary>The best first.</summary>
        public readonly MoveValue[] Moves;
        public readonly string Json;

        internal Analysis(Func<Call, int> analyse)
        {
            IntPtr it = Call.Handle(analyse);
            try
            {
                double[] values = Call.Array<double>(c => Native.parlour_analysis_values((AnalysisHandle*)it, (double*)c.Buffer, c.Size, c.Needed));
                Moves = Call.Each(c => Native.parlour_analysis_count((AnalysisHandle*)it), rank => new MoveValue(it, (UIntPtr)rank, values[rank]));
                Json = Call.String(c => Native.parlour_analysis_json((AnalysisHandle*)it, c.Chars, c.Size, c.Needed));
            }
            finally { Native.parlour_analysis_free((AnalysisHandle*)it); }
        }
    }

    /// <summary>A legal move, as the bot judges it.</summary>
    public sealed unsafe class MoveValue
    {
        public string Move => Line[0];
        /// <summary>What the mover can expect after it: its share of the win, or its points in a game that is played for points.</summary>
        public readonly double Value;
        /// <summary>The play that the bot expects, beginning with this move.</summary>
        public readonly string[] Line;
        /// <summary>If the bot foresees a forced win or loss, the plies up to it, this move included.</summary>
        public readonly uint? EndsIn;

        internal MoveValue(IntPtr analysis, UIntPtr rank, double value)
        {
            Value = value;
            Line = Call.Each(c => Native.parlour_analysis_length((AnalysisHandle*)analysis, rank),
                ply => Call.String(c => Native.parlour_analysis_move((AnalysisHandle*)analysis, rank, (UIntPtr)ply, c.Chars, c.Size, c.Needed)));
            uint plies = Native.parlour_analysis_ends_in((AnalysisHandle*)analysis, rank);
            if (plies > 0) EndsIn = plies;
        }
    }

    /// <summary>The native twin of a <see cref="Search"/>, for one call.</summary>
    internal sealed unsafe class Searcher : NativeObject
    {
        static readonly Native.parlour_search_set_clock_clock_delegate Callback = Tell;

        readonly Func<ulong> clock;
        readonly CancelFlag stop;
        ExceptionDispatchInfo thrown;

        Searcher(Func<ulong> clock, CancelFlag stop) : base((IntPtr)Native.parlour_search_new())
        {
            this.clock = clock;
            this.stop = stop;
        }

        public static T Run<T>(Search search, Func<Searcher, T> job)
        {
            search = search ?? new Search();
            using (var stop = new CancelFlag())
            using (search.Stop.Register(stop.Set))
            using (var searcher = new Searcher(search.Clock, stop))
            {
                GCHandle self = GCHandle.Alloc(searcher);
                try
                {
                    searcher.Set(search, GCHandle.ToIntPtr(self));
                    T answer = job(searcher);
                    searcher.thrown?.Throw();
                    return answer;
                }
                finally { self.Free(); }
            }
        }

        void Set(Search search, IntPtr self)
        {
            Call.Do(c => Native.parlour_search_set_level(Of(c), search.Level));
            Call.Do(c => Native.parlour_search_set_time(Of(c), search.Milliseconds));
            Call.Do(c => Native.parlour_search_set_iterations(Of(c), search.Iterations));
            Call.Do(c => Native.parlour_search_set_seed(Of(c), search.Seed));
            Call.Do(c => Native.parlour_search_set_memory(Of(c), Call.Unsigned(search.MaxBytes)));
            Call.Do(c => Native.parlour_search_set_stop(Of(c), stop.Of(c)));
            if (clock != null) Call.Do(c => Native.parlour_search_set_clock(Of(c), Callback, (void*)self));
        }

        /// <summary>No exception may pass through the library, so the clock's ends the search and waits until it returns.</summary>
        [MonoPInvokeCallback(typeof(Native.parlour_search_set_clock_clock_delegate))]
        static ulong Tell(void* context)
        {
            var searcher = (Searcher)GCHandle.FromIntPtr((IntPtr)context).Target;
            try { return searcher.thrown == null ? searcher.clock() : 0; }
            catch (Exception error)
            {
                searcher.thrown = ExceptionDispatchInfo.Capture(error);
                searcher.stop.Set();
                return 0;
            }
        }

        public SearchHandle* Of(Call call) => (SearchHandle*)call.Borrow(this);

        protected override bool ReleaseHandle() { Native.parlour_search_free((SearchHandle*)handle); return true; }
    }
}

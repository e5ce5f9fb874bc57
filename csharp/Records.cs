// PGN, PDN and .mat files.

using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;
using Parlour.Interop;

namespace Parlour
{
    /// <summary>Why a record is not sound. Where no move is at fault, its number is 0 and its text empty.</summary>
    public sealed class Fault
    {
        public long Line { get; internal set; }
        public int MoveNumber { get; internal set; }
        public string Move { get; internal set; }
        public string Code { get; internal set; }
        public string Message { get; internal set; }
    }

    /// <summary>One game of a file.</summary>
    public sealed unsafe class Record : NativeObject
    {
        internal Record(IntPtr owned) : base(owned) { }

        /// <summary>A new record of a match, to be annotated.</summary>
        public Record(Match match, IEnumerable<KeyValuePair<string, string>> tags = null)
            : base(Call.Handle(c => Native.parlour_record_from_match(match.Of(c), c.Tags(tags), (RecordHandle**)c.Out, c.Error))) { }

        /// <summary>The games of a stream, read as they are asked for. A bad one is a record with a
        /// <see cref="Fault"/>. <paramref name="game"/> is that of the records which name none.</summary>
        public static IEnumerable<Record> Read(Stream stream, string game = null, string encoding = null, CancellationToken token = default(CancellationToken)) =>
            Reader.Records(stream ?? throw new ArgumentNullException(nameof(stream)), game, encoding, token);

        /// <summary>Null if the record is sound.</summary>
        public Fault Fault => Call.Get(c => Native.parlour_record_check(Of(c), c.Error) == Native.PARLOUR_OK ? null : new Fault
        {
            Line = (long)Native.parlour_record_fault_line(Of(c)),
            MoveNumber = (int)Native.parlour_record_fault_move_number(Of(c)),
            Move = Call.String(d => Native.parlour_record_fault_move(Of(d), d.Chars, d.Size, d.Needed)),
            Code = Call.Read(Native.parlour_error_code(c.Error)),
            Message = Call.Read(Native.parlour_error_message(c.Error)),
        });

        /// <summary>The main line, as far as it is legal.</summary>
        public Match ToMatch() => new Match(c => Native.parlour_record_match(Of(c), Match.New(c), c.Error));
        public long Line => Call.Get(c => (long)Native.parlour_record_line(Of(c)));
        public KeyValuePair<string, string>[] Tags() => Call.Each(c => Native.parlour_record_tag_count(Of(c)), index => new KeyValuePair<string, string>(
            Call.String(c => Native.parlour_record_tag_name(Of(c), (UIntPtr)index, c.Chars, c.Size, c.Needed)),
            Call.String(c => Native.parlour_record_tag_value(Of(c), (UIntPtr)index, c.Chars, c.Size, c.Needed))));
        public string Format => Call.String(c => Native.parlour_record_format(Of(c), c.Chars, c.Size, c.Needed));
        public string Result => Call.String(c => Native.parlour_record_result(Of(c), c.Chars, c.Size, c.Needed));
        public string MainLineJson() => Call.String(c => Native.parlour_record_main_line_json(Of(c), c.Chars, c.Size, c.Needed));
        public string Write() => Call.String(c => Native.parlour_record_write(Of(c), c.Chars, c.Size, c.Needed));

        // Editing. A ply is one of the main line, counted from 0. A tag whose value is null is taken out.
        public void SetTag(string name, string value) => Call.Do(c => Native.parlour_record_set_tag(Of(c), c.Text(name), c.Text(value), c.Error));
        public void AddComment(int ply, string comment) => Call.Do(c => Native.parlour_record_add_comment(Of(c), Call.Unsigned(ply), c.Text(comment), c.Error));
        public void AddGlyph(int ply, uint glyph) => Call.Do(c => Native.parlour_record_add_glyph(Of(c), Call.Unsigned(ply), glyph, c.Error));
        public void SetClock(int ply, ulong milliseconds) => Call.Do(c => Native.parlour_record_set_clock(Of(c), Call.Unsigned(ply), milliseconds, c.Error));
        public void AddVariation(int ply, params string[] moves) => Call.Do(c => Native.parlour_record_add_variation(Of(c), Call.Unsigned(ply), c.Texts(moves), c.Error));
        public void SetMainLineJson(string json) => Call.Do(c => Native.parlour_record_set_main_line_json(Of(c), c.Text(json), c.Error));

        RecordHandle* Of(Call call) => (RecordHandle*)call.Hold(this);

        protected override bool ReleaseHandle() { Native.parlour_record_free((RecordHandle*)handle); return true; }
    }

    internal sealed class Reader : NativeObject
    {
        static readonly unsafe Native.parlour_reader_from_callback_read_delegate Callback = Fill;

        readonly Stream stream;
        // Weak, so that a reader which nobody disposes of is still collected.
        GCHandle self;
        ExceptionDispatchInfo thrown;

        unsafe Reader(Stream stream, string game, string encoding) : base(IntPtr.Zero)
        {
            this.stream = stream;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
            try { SetHandle(Call.Handle(c => Native.parlour_reader_from_callback(Callback, (void*)GCHandle.ToIntPtr(self), c.Text(game), (ReaderHandle**)c.Out, c.Error))); }
            finally { if (IsInvalid) self.Free(); }
            if (encoding != null) Call.Do(c => Native.parlour_reader_set_encoding(Of(c), c.Text(encoding), c.Error));
        }

        public static IEnumerable<Record> Records(Stream stream, string game, string encoding, CancellationToken token)
        {
            using (var reader = new Reader(stream, game, encoding))
            {
                for (Record record; (record = Call.Cancellable(token, reader.Next)) != null;) yield return record;
            }
        }

        unsafe Record Next(CancelFlag flag)
        {
            Call.Do(c => Native.parlour_reader_set_cancel(Of(c), flag.Of(c)));
            try
            {
                IntPtr record = Call.Handle(c => Native.parlour_reader_next(Of(c), (RecordHandle**)c.Out, c.Error));
                return record == IntPtr.Zero ? null : new Record(record);
            }
            catch (ParlourException)
            {
                thrown?.Throw();
                throw;
            }
        }

        /// <summary>No exception may pass through the library, so the stream's waits until it returns.</summary>
        [MonoPInvokeCallback(typeof(Native.parlour_reader_from_callback_read_delegate))]
        static unsafe IntPtr Fill(void* context, void* buffer, UIntPtr size)
        {
            var reader = (Reader)GCHandle.FromIntPtr((IntPtr)context).Target;
            try { return (IntPtr)reader.stream.Read(new Span<byte>(buffer, (int)Math.Min((ulong)size, int.MaxValue))); }
            catch (Exception error)
            {
                reader.thrown = ExceptionDispatchInfo.Capture(error);
                return (IntPtr)(-1);
            }
        }

        unsafe ReaderHandle* Of(Call call) => (ReaderHandle*)call.Hold(this);

        protected override unsafe bool ReleaseHandle()
        {
            Native.parlour_reader_free((ReaderHandle*)handle);
            self.Free();
            return true;
        }
    }
}

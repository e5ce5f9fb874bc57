// How C# reaches the C interface: ownership, UTF-8, buffers and errors, each written once.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using Parlour.Interop;

namespace Parlour
{
    /// <summary>An object of the native library. Dispose of it, or leave it to the collector.
    /// Threads may share it: each call is one indivisible step.</summary>
    public abstract class NativeObject : SafeHandle
    {
        internal readonly object Turnstile = new object();

        internal NativeObject(IntPtr owned) : base(IntPtr.Zero, true) { SetHandle(owned); }

        /// <inheritdoc/>
        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    /// <summary>All that one native call borrows, which is given back when it ends.</summary>
    internal sealed unsafe class Call : IDisposable
    {
        /// <summary>Most results fit, so their work is done once.</summary>
        const int FirstBufferBytes = 65536;
        /// <summary>The longest output is a rectangle.</summary>
        const int OutputBytes = 16;
        static readonly Encoding Utf8 = new UTF8Encoding(false, true);

        readonly List<IntPtr> memory = new List<IntPtr>();
        readonly List<NativeObject> borrowed = new List<NativeObject>();
        object locked;
        Failure* error;
        void* output;

        public void* Buffer;
        public UIntPtr Size;

        /// <summary>For a function's one output, of any type.</summary>
        public void* Out => output != null ? output : output = Allocate(OutputBytes);
        public UIntPtr* Needed => (UIntPtr*)Out;
        public byte* Chars => (byte*)Buffer;
        public Failure* Error => error != null ? error : error = Native.parlour_error_new();

        /// <summary>Keeps an object that never changes from being freed. Null stays null.</summary>
        public void* Borrow(NativeObject it)
        {
            if (it == null) return null;
            bool isHeld = false;
            it.DangerousAddRef(ref isHeld);
            borrowed.Add(it);
            return (void*)it.DangerousGetHandle();
        }

        /// <summary>The same for one that may change, which other threads must then wait for. A call
        /// holds only one, so none can wait for another.</summary>
        public void* Hold(NativeObject it)
        {
            if (locked == null)
            {
                Monitor.Enter(it.Turnstile);
                locked = it.Turnstile;
            }
            return Borrow(it);
        }

        public LanguageHandle* In(Language language) => (LanguageHandle*)Borrow(language);

        void* Allocate(int bytes)
        {
            memory.Add(Marshal.AllocHGlobal(Math.Max(bytes, 1)));
            return (void*)memory[memory.Count - 1];
        }

        /// <summary>Null stays null.</summary>
        public byte* Bytes(byte[] bytes)
        {
            if (bytes == null) return null;
            var copy = (byte*)Allocate(checked(bytes.Length + 1));
            Marshal.Copy(bytes, 0, (IntPtr)copy, bytes.Length);
            copy[bytes.Length] = 0;
            return copy;
        }

        public int* Ints(int[] numbers)
        {
            var copy = (int*)Allocate(checked(numbers.Length * sizeof(int)));
            Marshal.Copy(numbers, 0, (IntPtr)copy, numbers.Length);
            return copy;
        }

        public byte* Text(string text)
        {
            // C would cut it short.
            if (text != null && text.IndexOf('\0') >= 0) throw new ParlourException(Status.BadArgument, "a text holds a NUL");
            return Bytes(Encode(text));
        }

        public byte** Texts(IList<string> texts)
        {
            var list = (byte**)Allocate(checked((texts.Count + 1) * sizeof(byte*)));
            for (int index = 0; index < texts.Count; index++)
            {
                if (texts[index] == null) throw new ParlourException(Status.NullArgument, "a list holds null");
                list[index] = Text(texts[index]);
            }
            list[texts.Count] = null;
            return list;
        }

        public byte** Tags(IEnumerable<KeyValuePair<string, string>> tags)
        {
            var texts = new List<string>();
            foreach (var tag in tags ?? new KeyValuePair<string, string>[0]) texts.AddRange(new[] { tag.Key, tag.Value });
            return Texts(texts);
        }

        public void Dispose()
        {
            foreach (NativeObject it in borrowed) it.DangerousRelease();
            if (locked != null) Monitor.Exit(locked);
            foreach (IntPtr block in memory) Marshal.FreeHGlobal(block);
            if (error != null) Native.parlour_error_free(error);
        }

        void Check(int status)
        {
            if (status == Native.PARLOUR_OK) return;
            // It is null if the function takes no error object.
            Failure* cause = error;
            error = null;
            throw new ParlourException((Status)status, new Cause(cause));
        }

        public static byte[] Encode(string text)
        {
            try { return text == null ? null : Utf8.GetBytes(text); }
            catch (EncoderFallbackException) { throw new ParlourException(Status.BadArgument, "a text holds half a surrogate pair"); }
        }

        /// <summary>A string that the library keeps. Null stays null.</summary>
        public static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        public static UIntPtr Unsigned(long number)
        {
            if (number < 0) throw new ParlourException(Status.BadArgument, $"an index or a count cannot be {number}");
            return (UIntPtr)(ulong)number;
        }

        /// <summary>Calls a function that has no status.</summary>
        public static T Get<T>(Func<Call, T> function)
        {
            using (var call = new Call()) return function(call);
        }

        public static void Do(Func<Call, int> function) => Value(function, call => 0);

        /// <summary>Calls a function, and reads its output.</summary>
        public static T Value<T>(Func<Call, int> function, Func<Call, T> read)
        {
            using (var call = new Call())
            {
                call.Check(function(call));
                return read(call);
            }
        }

        public static IntPtr Handle(Func<Call, int> function) => Value(function, call => *(IntPtr*)call.Out);
        public static bool Flag(Func<Call, int> function) => Value(function, call => *(byte*)call.Out != 0);
        public static int Index(Func<Call, int> function) => Value(function, call => checked((int)*call.Needed));

        /// <summary>Calls a function that fills a buffer, and once more if that was too small.</summary>
        static T Filled<T>(Func<Call, int> function, int itemBytes, Func<Call, int, T> read)
        {
            using (var call = new Call())
            {
                for (int size = FirstBufferBytes / itemBytes; ; size = checked((int)*call.Needed))
                {
                    call.Buffer = call.Allocate(checked(size * itemBytes));
                    call.Size = (UIntPtr)size;
                    int status = function(call);
                    if (status == Native.PARLOUR_BUFFER_TOO_SMALL) continue;
                    call.Check(status);
                    return read(call, (int)*call.Needed);
                }
            }
        }

        public static string String(Func<Call, int> function) => Filled(function, 1, (call, count) => Utf8.GetString(call.Chars, count - 1));

        /// <summary>For an array of numbers, or of structs of numbers.</summary>
        public static T[] Array<T>(Func<Call, int> function) where T : struct
        {
            int itemBytes = Marshal.SizeOf<T>();
            return Filled(function, itemBytes, (call, count) =>
            {
                var items = new T[count];
                new ReadOnlySpan<T>(call.Buffer, count).CopyTo(items);
                return items;
            });
        }

        public static int[] Indices(Func<Call, int> function) =>
            System.Array.ConvertAll(Array<UIntPtr>(function), index => checked((int)index));

        public static T[] Each<T>(Func<Call, UIntPtr> count, Func<int, T> item)
        {
            // What is counted stays borrowed or held until its last item has been read.
            return Get(call =>
            {
                var items = new T[checked((int)count(call))];
                for (int index = 0; index < items.Length; index++) items[index] = item(index);
                return items;
            });
        }

        /// <summary>Runs a long call under a cancel handle that follows the token.</summary>
        public static T Cancellable<T>(CancellationToken token, Func<CancelFlag, T> job)
        {
            using (var flag = new CancelFlag())
            using (token.Register(flag.Set))
            {
                try { return job(flag); }
                catch (ParlourException error) when (error.Status == Status.Interrupted) { throw new OperationCanceledException(token); }
            }
        }
    }

    /// <summary>Unity's ahead-of-time compiler knows a callback by an attribute of this name.</summary>
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    internal sealed unsafe class CancelFlag : NativeObject
    {
        public CancelFlag() : base((IntPtr)Native.parlour_cancel_new()) { }

        public Cancel* Of(Call call) => (Cancel*)call.Borrow(this);

        public void Set()
        {
            using (var call = new Call()) Native.parlour_cancel_set(Of(call), true);
        }

        protected override bool ReleaseHandle() { Native.parlour_cancel_free((Cancel*)handle); return true; }
    }
}

// What a seat may see of a match, and what it saw happen.

using System;
using Parlour.Interop;

namespace Parlour
{
    public sealed unsafe partial class Match
    {
        public string ViewJson(int seat = Spectator, Language language = null) => Call.String(c => language == null
            ? Native.parlour_match_view(Of(c), seat, c.Chars, c.Size, c.Needed, c.Error)
            : Native.parlour_match_view_in(Of(c), seat, c.In(language), c.Chars, c.Size, c.Needed, c.Error));
        /// <summary>The seat's picture, turned towards it unless <paramref name="facing"/> names another.</summary>
        public string Svg(int seat = Spectator, int? facing = null, Language language = null) => Call.String(c => language == null
            ? Native.parlour_match_svg(Of(c), seat, facing ?? seat, c.Chars, c.Size, c.Needed, c.Error)
            : Native.parlour_match_svg_in(Of(c), seat, facing ?? seat, c.In(language), c.Chars, c.Size, c.Needed, c.Error));
        public string Text(int seat = Spectator, int? facing = null, bool plain = false, Language language = null) => Call.String(c => language == null
            ? Native.parlour_match_text(Of(c), seat, facing ?? seat, plain, c.Chars, c.Size, c.Needed, c.Error)
            : Native.parlour_match_text_in(Of(c), seat, facing ?? seat, plain, c.In(language), c.Chars, c.Size, c.Needed, c.Error));
        public string LogJson(int seat = Spectator) => Call.String(c => Native.parlour_match_log(Of(c), seat, c.Chars, c.Size, c.Needed, c.Error));
        public string EntriesJson(int seat = Spectator, Language language = null) => Call.String(c => language == null
            ? Native.parlour_match_entries(Of(c), seat, c.Chars, c.Size, c.Needed, c.Error)
            : Native.parlour_match_entries_in(Of(c), seat, c.In(language), c.Chars, c.Size, c.Needed, c.Error));
        public float[] Observation(int seat = Spectator) => Call.Array<float>(c => Native.parlour_match_observation(Of(c), seat, (float*)c.Buffer, c.Size, c.Needed, c.Error));
        public int[] ObservationShape() => Call.Indices(c => Native.parlour_match_observation_shape(Of(c), (UIntPtr*)c.Buffer, c.Size, c.Needed));
        public float[] InformationState(int seat) => Call.Array<float>(c => Native.parlour_match_information_state(Of(c), seat, (float*)c.Buffer, c.Size, c.Needed, c.Error));
        public int[] InformationStateShape() => Call.Indices(c => Native.parlour_match_information_state_shape(Of(c), (UIntPtr*)c.Buffer, c.Size, c.Needed));

        /// <summary>What a seat saw happen in a ply, of which -1 is the last.</summary>
        public Effect[] Effects(int ply = -1, int seat = Spectator) => Effect.All(c => Native.parlour_effects_of_ply(Of(c), ply, seat, (EffectList**)c.Out, c.Error));
        /// <summary>What it saw the latest <see cref="Act"/> do.</summary>
        public Effect[] ActionEffects(int seat = Spectator) => Effect.All(c => Native.parlour_effects_of_action(Of(c), seat, (EffectList**)c.Out, c.Error));
        public Effect[] EventEffects(int index = -1, int seat = Spectator) => Effect.All(c => Native.parlour_effects_of_event(Of(c), index, seat, (EffectList**)c.Out, c.Error));
        public string EffectsJson(int ply = -1, int seat = Spectator) => Call.String(c => Native.parlour_match_effects(Of(c), ply, seat, c.Chars, c.Size, c.Needed, c.Error));
        public string ActionEffectsJson(int seat = Spectator) => Call.String(c => Native.parlour_match_action_effects(Of(c), seat, c.Chars, c.Size, c.Needed, c.Error));
        public string EventEffectsJson(int index = -1, int seat = Spectator) => Call.String(c => Native.parlour_match_event_effects(Of(c), index, seat, c.Chars, c.Size, c.Needed, c.Error));

        public override string ToString() => IsClosed ? "a disposed match" : Text();
    }

    /// <summary>What an effect does. Pass over one that you do not know.</summary>
    public enum EffectKind
    {
        Moved = Native.PARLOUR_EFFECT_MOVED,
        Added = Native.PARLOUR_EFFECT_ADDED,
        Removed = Native.PARLOUR_EFFECT_REMOVED,
        Changed = Native.PARLOUR_EFFECT_CHANGED,
        Thrown = Native.PARLOUR_EFFECT_THROWN,
        Used = Native.PARLOUR_EFFECT_USED,
        Cleared = Native.PARLOUR_EFFECT_CLEARED,
        Counted = Native.PARLOUR_EFFECT_COUNTED,
        Drawn = Native.PARLOUR_EFFECT_DRAWN,
        Erased = Native.PARLOUR_EFFECT_ERASED,
        Acted = Native.PARLOUR_EFFECT_ACTED,
        Left = Native.PARLOUR_EFFECT_LEFT,
        Resigned = Native.PARLOUR_EFFECT_RESIGNED,
        Ended = Native.PARLOUR_EFFECT_ENDED,
    }

    /// <summary>One step of an animation: a copy of a parlour_effect. An index that does not apply is
    /// -1, and such a name is null.</summary>
    public sealed unsafe class Effect
    {
        public readonly EffectKind Kind;
        /// <summary>The identity of the piece, from 1; 0 if this is about none.</summary>
        public readonly uint Id;
        public readonly int Piece, Was, Origin, Target, Over, Seat, Die, Counter, Value, Previous;
        /// <summary>The cells on the way, with both ends.</summary>
        public readonly int[] Route;
        public readonly string PieceName, OriginName, TargetName, CounterName;

        Effect(Interop.PlainEffect* it)
        {
            Kind = (EffectKind)it->kind;
            Id = it->id;
            Piece = it->piece;
            Was = it->was;
            Origin = it->origin;
            Target = it->target;
            Over = it->over;
            Seat = it->seat;
            Die = it->die;
            Counter = it->counter;
            Value = it->value;
            Previous = it->previous;
            Route = new ReadOnlySpan<int>(it->route, (int)it->route_length).ToArray();
            PieceName = Call.Read(it->piece_name);
            OriginName = Call.Read(it->origin_name);
            TargetName = Call.Read(it->target_name);
            CounterName = Call.Read(it->counter_name);
        }

        internal static Effect[] All(Func<Call, int> make)
        {
            IntPtr list = Call.Handle(make);
            try
            {
                return Call.Each(c => Native.parlour_effects_count((EffectList*)list),
                    index => new Effect(Native.parlour_effects_get((EffectList*)list, (UIntPtr)index)));
            }
            finally { Native.parlour_effects_free((EffectList*)list); }
        }
    }
}

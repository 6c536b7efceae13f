package dev.counterfoil.model;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an error, warning or finding says: a code that stays the same from release to release, and its arguments.
 * Programs branch on the code; the wording may change.
 *
 * <p>The text of the code {@code hold.restored} stands under that key in the resource bundle {@code
 * dev.counterfoil.messages}, as a {@linkplain String#format format}. It is in the office's words. Where the command
 * line says it otherwise, as by naming a command, that stands under {@code hold.restored.cli}, in English only.
 */
public final class Message implements Serializable {
    private static final long serialVersionUID = 1;

    private final String code;
    private final List<@Nullable Object> arguments;
    private final boolean saysNothingTaken;
    private final transient @Nullable Object mark;

    private Message(String code, List<@Nullable Object> arguments, boolean saysNothingTaken, @Nullable Object mark) {
        this.mark = mark;
        this.code = code;
        this.arguments = arguments;
        this.saysNothingTaken = saysNothingTaken;
    }

    /** Makes a message. An argument may be another message, or a list, whose items are shown with commas between. */
    public static Message of(String code, @Nullable Object... arguments) {
        return new Message(
                code,
                Collections.unmodifiableList(Arrays.asList(
                        Arrays.stream(arguments).map(Message::kept).toArray())),
                false,
                null);
    }

    /** Makes a message whose text stands under {@code code.one} and {@code code.many}; the count is its first argument. */
    public static Message counted(String code, long count, @Nullable Object... more) {
        Object[] arguments = new Object[more.length + 1];
        arguments[0] = count;
        System.arraycopy(more, 0, arguments, 1, more.length);
        return of(code, arguments);
    }

    /** Wraps text that has no code of its own, such as a caller's. Its code is {@code text.plain}. */
    public static Message plain(String text) {
        return of("text.plain", text);
    }

    /** Returns several sentences as one message, which serves as the argument of another. */
    public static Message sentences(List<Message> sentences) {
        return sentences.stream()
                .reduce((before, after) -> of("text.sentences", before, after))
                .orElse(plain(""));
    }

    /** Exceptions are serialisable, so their messages keep only the text of an argument that is not. */
    private static @Nullable Object kept(@Nullable Object argument) {
        if (argument instanceof List<?> items) {
            return items.stream().map(Message::kept).toList();
        }
        return argument == null || argument instanceof Serializable ? argument : argument.toString();
    }

    public String code() {
        return code;
    }

    public List<@Nullable Object> arguments() {
        return arguments;
    }

    /** Returns this message with a value by which Counterfoil itself knows it again. That is neither shown nor stored. */
    public Message marked(Object value) {
        return new Message(code, arguments, saysNothingTaken, value);
    }

    /** Returns the first mark of a type, on this message or on one among its arguments. */
    public <T> Optional<T> findMark(Class<T> type) {
        return type.isInstance(mark)
                ? Optional.of(type.cast(mark))
                : arguments.stream()
                        .filter(Message.class::isInstance)
                        .flatMap(inner -> ((Message) inner).findMark(type).stream())
                        .findFirst();
    }

    /** Says that memory ran out, and how to allow more. */
    public static Message outOfMemory() {
        return Message.of("request.out-of-memory", Runtime.getRuntime().maxMemory() >> 20);
    }

    /** Returns this message, ending with the assurance that nothing was taken. */
    public Message nothingTaken() {
        return new Message(code, arguments, true, mark);
    }

    /** Returns this message without that assurance, which is only true of the call that failed. */
    public Message causeOnly() {
        return of(
                code,
                arguments.stream()
                        .map(argument -> argument instanceof Message inner ? inner.causeOnly() : argument)
                        .toArray());
    }

    /** Returns this message with each argument put another way, such as a date in the reader's own form. */
    public Message showing(UnaryOperator<Object> form) {
        return new Message(
                code,
                arguments.stream()
                        .<@Nullable Object>map(argument -> reformed(argument, form))
                        .toList(),
                saysNothingTaken,
                mark);
    }

    private static @Nullable Object reformed(@Nullable Object argument, UnaryOperator<Object> form) {
        if (argument instanceof List<?> items) {
            return items.stream().map(item -> reformed(item, form)).toList();
        }
        if (argument instanceof Message message) {
            return message.showing(form);
        }
        return argument == null ? null : kept(form.apply(argument));
    }

    /** Tells whether this release has a text for the code that takes these arguments, as a stored message may not. */
    public boolean hasText() {
        try {
            return !text(Language.NEUTRAL).isEmpty();
        } catch (MissingResourceException | IllegalFormatException e) {
            return false;
        }
    }

    /** Returns the text in English, as the command line says it. */
    public String text() {
        return text(Language.NEUTRAL, ".cli");
    }

    /** Returns the text in a language, or in English where there is no translation, in the office's words. */
    public String text(Locale language) {
        return text(Language.of(language));
    }

    String text(Language language) {
        return text(language, "");
    }

    private String text(Language language, String variant) {
        ResourceBundle bundle = language.catalogue();
        String key = bundle.containsKey(code) ? code : language.countedKey(code, count());
        String text = String.format(
                language.formats(),
                bundle.getString(bundle.containsKey(key + variant) ? key + variant : key),
                arguments.stream()
                        .map(argument -> shown(argument, language, variant))
                        .toArray());
        return saysNothingTaken ? of("text.nothing-taken", text).text(language) : text;
    }

    private long count() {
        return !arguments.isEmpty() && arguments.get(0) instanceof Number count ? count.longValue() : -1;
    }

    private static @Nullable Object shown(@Nullable Object argument, Language language, String variant) {
        if (argument instanceof List<?> items) {
            return items.stream()
                    .map(item -> String.valueOf(shown(item, language, variant)))
                    .collect(Collectors.joining(", "));
        }
        return argument instanceof Message message ? message.text(language, variant) : argument;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message that && code.equals(that.code) && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
        return Objects.hash(code, arguments);
    }

    @Override
    public String toString() {
        return text();
    }

    /** Tells whether a typed name is this text in any of the languages, whatever its case. */
    boolean isSpelled(String typed) {
        return Stream.concat(Stream.of(Locale.ROOT), Language.SPOKEN.stream())
                .anyMatch(language -> Texts.fold(text(language)).equals(Texts.fold(typed)));
    }
}

package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a counter's documents are named, such as {@code {{date}} {{number}} {{reference}}}. Only the date can stand before
 * the number, and a space or underscore comes after it, so that a number's file can be told whatever the customer is called.
 */
public record FileName(String written) {
    private static final String NUMBER = "{{number}}";
    private static final String DATE = "{{date}}";
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([^{}]*)}}");
    private static final Pattern SOUND =
            Pattern.compile("([^{}]|\\{\\{date}})*\\{\\{number}}([ _]([^{}]|\\{\\{(date|reference)}})*)?");

    private static final Map<String, String> PLACEHOLDERS = Map.of(
            "document.name.number",
            NUMBER,
            "document.name.date",
            DATE,
            "document.name.reference",
            "{{reference}}",
            "document.name.customer",
            "{{reference}}");

    public static final FileName PLAIN = new FileName(NUMBER);

    /** Takes the names of the placeholders in any of the languages. */
    public FileName {
        String typed = Texts.required(Message.of("setting.file-name"), written, 100);
        written = PLACEHOLDER.matcher(typed).replaceAll(found -> Matcher.quoteReplacement(inEnglish(found.group(1))));
        if (!SOUND.matcher(written).matches()) {
            throw InvalidInputException.because("document.file-name", typed);
        }
    }

    private static String inEnglish(String name) {
        return PLACEHOLDERS.entrySet().stream()
                .filter(known -> Message.of(known.getKey()).isSpelled(name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("{{" + name + "}}");
    }

    /** Returns a number's name. The date is written so that it sorts, and a long reference is cut. */
    public String of(String number, @Nullable LocalDate date, @Nullable String reference) {
        String customer = Objects.toString(reference, "").replaceFirst("(?s)(.{40}).+", "$1");
        return PLACEHOLDER
                .matcher(written)
                .replaceAll(found -> Matcher.quoteReplacement(
                        switch (found.group()) {
                            case NUMBER -> number;
                            case DATE -> Objects.toString(date, "0000-00-00");
                            default -> customer;
                        }))
                .strip();
    }

    /** Returns the texts before the number, between which dates stand. */
    public List<String> beforeNumber() {
        return List.of(written.substring(0, written.indexOf(NUMBER)).split(Pattern.quote(DATE), -1));
    }

    @Override
    public String toString() {
        return written;
    }
}

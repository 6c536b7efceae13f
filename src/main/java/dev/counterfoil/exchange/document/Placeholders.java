package dev.counterfoil.exchange.document;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.exchange.table.AmountText;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The names that a counter's templates can use, and what each stands for. Those that are not a column's title work in
 * every language at every desk.
 */
public final class Placeholders {
    /** What one placeholder stands for; {@code label} is how a document would head it. */
    private record Source(Message name, Message label, Function<Allocation, @Nullable Object> value) {}

    private final List<Source> all = new ArrayList<>();
    private final Map<String, Source> sources = new HashMap<>();

    public Placeholders(Settings settings) {
        add(Message.of("document.name.number"), Message.of("report.column.number"), Allocation::number);
        add(Message.of("document.name.date"), Message.of("document.sample.date"), Allocation::date);
        add(Message.of("document.name.reference"), Message.of("document.sample.reference"), Allocation::reference);

        if (settings.paymentScheme() != null) {
            add(
                    Message.of("document.name.payment-reference"),
                    Setting.PAYMENT_SCHEME.label(),
                    number -> settings.findPaymentReference(number.number()).orElse(null));
        }
        if (settings.codes() != null) {
            add(
                    Message.of("document.name.code"),
                    Message.of("document.sample.code"),
                    number -> Period.codeOf(number.period()));
        }
        for (Column column : settings.columns()) {
            Message title = Message.plain(column.title());
            add(new Source(title, title, number -> typed(column, number.valueOf(column))));
        }
        add(Message.of("document.name.for"), Message.of("list.for"), Allocation::madeFor);
        String own = settings.find(Setting.REFERENCE_TITLE);
        if (own != null) {
            sources.putIfAbsent(key(own), requireNonNull(sources.get(key("reference"))));
        }
        // A column's title goes before a translated name.
        Language.SPOKEN.forEach(
                language -> all.forEach(source -> sources.putIfAbsent(key(source.name.text(language)), source)));
    }

    /** Returns them as they are typed into a template. */
    public List<Message> written() {
        return all.stream().map(this::written).toList();
    }

    /** Returns the label and the placeholder for a name that it has. */
    Map.Entry<Message, Message> labelled(String name) {
        Source source = requireNonNull(sources.get(key(name)));
        return Map.entry(source.label, written(source));
    }

    /** Where a column has taken one of the translated names, the English one is given. */
    private Message written(Source source) {
        boolean free = Language.SPOKEN.stream()
                .allMatch(language -> source.equals(sources.get(key(source.name.text(language)))));
        return inBraces(free ? source.name : source.name.text());
    }

    static Message inBraces(Object name) {
        return Message.of("document.placeholder", name);
    }

    boolean isNumber(String name) {
        return all.get(0).equals(sources.get(key(name)));
    }

    boolean has(String name) {
        return sources.containsKey(key(name));
    }

    Function<String, Filling> of(Allocation number, Locale locale) {
        return name -> Optional.ofNullable(sources.get(key(name)))
                .map(source -> source.value.apply(number))
                .map(value -> new Filling(text(value, locale), value))
                .orElse(Filling.EMPTY);
    }

    private void add(Message name, Message label, Function<Allocation, @Nullable Object> value) {
        add(new Source(name, label, value));
    }

    private void add(Source source) {
        if (sources.putIfAbsent(key(source.name.text()), source) == null) {
            all.add(source);
        }
    }

    private static @Nullable Object typed(Column column, @Nullable String stored) {
        return switch (column.type()) {
            case TEXT -> stored;
            case AMOUNT -> Column.findAmount(stored).orElse(null);
            case DATE -> Column.findDate(stored).orElse(null);
            case TICK -> stored == null ? null : "✓";
        };
    }

    /** Word capitalises the start of a sentence and puts in spaces of its own, so neither counts. */
    private static String key(String name) {
        return Texts.fold(name).replaceAll("\\h", "");
    }

    private static String text(Object value, Locale locale) {
        if (value instanceof LocalDate date) {
            return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
                    .withLocale(locale)
                    .format(date);
        }
        if (value instanceof BigDecimal amount) {
            return AmountText.format(amount, locale);
        }
        // XML has no way to write these.
        return value.toString().replaceAll("[\\x00-\\x1F\\uFFFE\\uFFFF&&[^\\n]]", " ");
    }
}

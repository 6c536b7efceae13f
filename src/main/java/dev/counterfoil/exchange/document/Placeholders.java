package dev.counterfoil.exchange.document;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.numbers.NumberRow;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The names that a counter's templates can use, and what each stands for. */
public final class Placeholders {
    private record Source(String name, Function<NumberRow, @Nullable Object> value) {}

    private final Map<String, Source> sources = new LinkedHashMap<>();

    public Placeholders(Settings settings) {
        add("number", NumberRow::number);
        add("date", NumberRow::date);
        add("reference", NumberRow::reference);
        if (settings.paymentScheme() != null) {
            add(
                    "payment-reference",
                    number -> settings.findPaymentReference(number.number()).orElse(null));
        }
        if (settings.codes() != null) {
            add("code", number -> Period.codeOf(number.period()));
        }
        settings.columns().forEach(column -> add(column.title(), number -> typed(column, number.valueOf(column))));
    }

    /** Returns them as they are typed into a template. */
    public List<String> written() {
        return names().stream().map(Placeholders::written).toList();
    }

    static String written(String name) {
        return "{{" + name + "}}";
    }

    List<String> names() {
        return sources.values().stream().map(Source::name).toList();
    }

    boolean has(String name) {
        return sources.containsKey(key(name));
    }

    Function<String, Filling> of(NumberRow number, Locale locale) {
        return name -> Optional.ofNullable(sources.get(key(name)))
                .map(source -> source.value.apply(number))
                .map(value -> new Filling(text(value, locale), value))
                .orElse(Filling.EMPTY);
    }

    private void add(String name, Function<NumberRow, @Nullable Object> value) {
        sources.putIfAbsent(key(name), new Source(name, value));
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
            NumberFormat format = NumberFormat.getNumberInstance(locale);
            format.setMaximumFractionDigits(Math.max(2, amount.scale()));
            format.setMinimumFractionDigits(format.getMaximumFractionDigits());
            return format.format(amount);
        }
        // XML has no way to write these.
        return value.toString().replaceAll("[\\x00-\\x1F\\uFFFE\\uFFFF]", " ");
    }
}

package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A filter that a counter keeps under a name, such as Unpaid.
 *
 * @param name what its tab says
 * @param conditions the filter as it is stored, like a URL's query. It names columns by id, so renaming one changes nothing
 */
public record View(String name, String conditions) {
    /** The most views that a counter has. */
    public static final int MOST = 8;

    public View {
        name = Texts.required(Message.of("view.name"), name, 24);
    }

    /** Keeps all of a filter but its order. */
    public static View of(String name, Filter filter) {
        StringJoiner text = new StringJoiner("&");
        BiConsumer<String, @Nullable Object> put = (key, value) -> {
            if (value != null) {
                text.add(key + "="
                        + value.toString()
                                .replace("%", "%25")
                                .replace("&", "%26")
                                .replace(" ", "%20"));
            }
        };
        put.accept("search", filter.search());
        put.accept("period", filter.period());
        put.accept("from", filter.from());
        put.accept("to", filter.to());
        put.accept("status", filter.status());
        put.accept("person", filter.person());
        put.accept("empty", filter.empty() == null ? null : filter.empty().id());
        put.accept("as-of", filter.asOf());
        put.accept("group", filter.grouping());
        filter.spans()
                .forEach(span -> put.accept(
                        "span",
                        (span.column() == null ? 0 : span.column().id()) + " "
                                + (span.named() != null
                                        ? span.named().word()
                                        : Objects.toString(span.from(), "") + " " + Objects.toString(span.to(), ""))));
        if (text.length() == 0) {
            throw InvalidInputException.because("view.no-filter");
        }
        return new View(name, text.toString());
    }

    /** Returns its filter, with the counter's columns as they are now. */
    public Filter filter(Settings counter) {
        Filter filter = Filter.ALL;
        for (String condition : conditions.split("&", -1)) {
            String[] parts = condition.split("=", 2);
            String value = parts[1].replace("%20", " ").replace("%26", "&").replace("%25", "%");
            filter = switch (parts[0]) {
                case "search" -> filter.withSearch(value);
                case "period" -> filter.withPeriod(value);
                case "from" -> filter.withDates(LocalDate.parse(value), filter.to());
                case "to" -> filter.withDates(filter.from(), LocalDate.parse(value));
                case "status" -> filter.withStatus(Allocation.Status.valueOf(value));
                case "person" -> filter.withPerson(value);
                case "empty" -> filter.withEmpty(column(counter, value));
                case "as-of" -> filter.withAsOf(LocalDate.parse(value));
                case "group" -> filter.withGrouping(Filter.Grouping.valueOf(value));
                case "span" -> filter.within(span(counter, value.split(" ", -1)));
                default -> throw new IllegalArgumentException(condition);
            };
        }
        return filter;
    }

    private static DateSpan span(Settings counter, String[] parts) {
        Column column = column(counter, parts[0]);
        return parts.length == 2
                ? DateSpan.of(column, DateSpan.Named.of(parts[1]))
                : new DateSpan(
                        column,
                        Column.findDate(parts[1]).orElse(null),
                        Column.findDate(parts[2]).orElse(null),
                        null);
    }

    private static @Nullable Column column(Settings counter, String id) {
        return id.equals("0") ? null : counter.columns().get(Integer.parseInt(id) - 1);
    }

    boolean isNamed(String other) {
        return Texts.fold(name).equals(Texts.fold(other));
    }
}

package dev.counterfoil.values;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.DateSpan;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Message;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a filter of numbers lets through, in words. A printed list must say what it leaves out, and so must a view. */
public final class FilterWords {
    private FilterWords() {}

    public static Message of(Filter query, LocalDate today) {
        List<Message> parts = new ArrayList<>();
        Optional.ofNullable(query.period())
                .ifPresent(period -> parts.add(Message.of("list.period", DetailLine.period(period))));
        Optional.ofNullable(query.from()).ifPresent(day -> parts.add(Message.of("list.from", day)));
        Optional.ofNullable(query.to()).ifPresent(day -> parts.add(Message.of("list.to", day)));
        Optional.ofNullable(query.status()).ifPresent(status -> parts.add(status(status)));
        Optional.ofNullable(query.person()).ifPresent(person -> parts.add(Message.of("list.person", person)));
        Optional.ofNullable(query.empty()).ifPresent(column -> parts.add(Message.of("list.empty", column.title())));
        Optional.ofNullable(query.asOf()).ifPresent(day -> parts.add(Message.of("list.as-of", day)));
        for (DateSpan span : query.spansOn(today)) {
            Object title = span.column() == null
                    ? Message.of("report.column.date")
                    : span.column().title();
            Optional.ofNullable(span.from()).ifPresent(day -> parts.add(Message.of("list.span-from", title, day)));
            Optional.ofNullable(span.to()).ifPresent(day -> parts.add(Message.of("list.span-to", title, day)));
        }
        Optional.ofNullable(query.search()).ifPresent(search -> parts.add(Message.of("list.search", search)));
        return parts.isEmpty() ? Message.of("list.all") : Message.of("text.plain", parts);
    }

    public static Message status(Allocation.Status status) {
        return switch (status) {
            case ISSUED -> Message.of("report.kind.issued");
            case VOID, WITHDRAWN -> Message.of("report.kind.void");
            case RESERVED -> Message.of("report.kind.reserved");
        };
    }
}

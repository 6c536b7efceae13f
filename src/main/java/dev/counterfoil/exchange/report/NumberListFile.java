package dev.counterfoil.exchange.report;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.exchange.table.AmountText;
import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.TableWriter;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.values.DetailLine;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a list of numbers as PDF, xlsx or CSV. */
public final class NumberListFile {
    private final NumberList list;
    private final Language language;
    private final List<Column> columns;

    private NumberListFile(NumberList list, Language language) {
        this.list = list;
        this.language = language;
        this.columns = list.settings().shownColumns();
    }

    /**
     * Writes the list in the format that the file's name asks for.
     *
     * @param language also decides how a PDF shows dates and amounts, and a CSV file its decimal mark and separator
     * @param list is asked only once the file is known to be writable
     */
    public static NumberList write(Path file, Language language, Supplier<NumberList> list) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (Stream.of(".pdf", ".xlsx", ".csv").noneMatch(name::endsWith)) {
            throw InvalidInputException.because("list.wrong-ending", file);
        }
        AtomicReference<NumberList> written = new AtomicReference<>();
        WholeFile.write(file, out -> {
            NumberListFile content = new NumberListFile(list.get(), language);
            if (name.endsWith(".pdf")) {
                content.pages(out);
            } else {
                content.table(TableWriter.Format.of(file), out);
            }
            written.set(content.list);
        });
        return requireNonNull(written.get());
    }

    /** Says how many numbers a list has, such as "146 numbers, 1 void". */
    public static Message counts(NumberList.Totals totals) {
        List<Message> parts = new ArrayList<>(List.of(Message.counted("list.numbers", totals.numbers())));
        if (totals.voided() > 0) {
            parts.add(Message.counted("list.voided", totals.voided()));
        }
        if (totals.reserved() > 0) {
            parts.add(Message.counted("list.reserved", totals.reserved()));
        }
        return Message.of("text.plain", parts);
    }

    /** Returns a row's number, or the first and last of its block. */
    public static String numbers(Allocation row) {
        return row.count() == 1 ? row.number() : row.number() + " – " + row.last();
    }

    public static Message status(Allocation.Status status) {
        return switch (status) {
            case ISSUED -> Message.of("report.kind.issued");
            case VOID, WITHDRAWN -> Message.of("report.kind.void");
            case RESERVED -> Message.of("report.kind.reserved");
        };
    }

    private void table(TableWriter.Format format, OutputStream out) throws IOException {
        TableWriter writer = format.open(out, AmountText.decimalMark(language.formats()) == ',' ? ';' : ',');
        writer.begin(
                language.say(Message.of("list.sheet")),
                line(
                                Stream.of(
                                        Message.of("report.column.number"),
                                        Message.of("report.column.date"),
                                        Message.of("report.column.reference")),
                                Column::title,
                                Stream.of(
                                        Message.of("list.status"),
                                        Message.of("list.reason"),
                                        Message.of("report.column.who")))
                        .stream()
                        .map(heading -> language.say(Message.of("text.plain", heading)))
                        .toList());
        for (Allocation row : list.rows()) {
            writer.row(line(
                    Stream.of(numbers(row), row.date(), row.reference()),
                    column -> typed(column, row.valueOf(column)),
                    Stream.of(status(row.status()), row.why(), row.person())));
        }
        // A CSV file is for programs, which would take a total for one more row.
        if (format == TableWriter.Format.XLSX
                && columns.stream().anyMatch(column -> column.type() == Column.Type.AMOUNT)) {
            writer.row(List.of());
            writer.row(line(
                    Stream.of(Message.of("list.total"), null, Message.of("list.without-voids")),
                    column -> typed(column, sum(column)),
                    Stream.of()));
        }
        writer.finish();
    }

    private List<@Nullable Object> line(
            Stream<? extends @Nullable Object> before,
            Function<Column, @Nullable Object> own,
            Stream<? extends @Nullable Object> after) {
        List<@Nullable Object> cells = new ArrayList<>();
        before.forEach(cells::add);
        columns.forEach(column -> cells.add(own.apply(column)));
        after.forEach(cells::add);
        return Section.said(cells, language);
    }

    private @Nullable String sum(Column column) {
        return column.type() == Column.Type.AMOUNT ? list.totals().sumOf(column).toPlainString() : null;
    }

    private @Nullable Object typed(Column column, @Nullable String stored) {
        return switch (column.type()) {
            case AMOUNT ->
                Column.findAmount(stored)
                        .map(amount -> new Cell(
                                amount.toPlainString().replace('.', AmountText.decimalMark(language.formats())),
                                amount,
                                "#,##0." + "0".repeat(Math.max(2, amount.scale()))))
                        .orElse(null);
            case DATE -> Column.findDate(stored).orElse(null);
            case TEXT, TICK -> stored;
        };
    }

    private void pages(OutputStream out) throws IOException {
        Message title = Message.plain(list.settings().name());
        Section table = new Section(title, title)
                .with(Message.of("report.column.number"), 16)
                .with(Message.of("report.column.date"), 11)
                .with(Message.of("report.column.reference"), 30);
        columns.forEach(
                column -> table.with(Message.plain(column.title()), column.type() == Column.Type.TEXT ? 18 : 13));
        table.with(Message.of("list.status"), 18);
        for (Allocation row : list.rows()) {
            Section.Look look = row.status() == Allocation.Status.VOID ? Section.Look.STRUCK : Section.Look.PLAIN;
            table.add(line(
                            Stream.of(numbers(row), date(row.date()), Objects.toString(row.reference(), ""))
                                    .map(text -> new Section.Shown(text, false, look)),
                            column -> shown(column, row.valueOf(column), look),
                            Stream.of(
                                    row.why() == null
                                            ? status(row.status())
                                            : Message.of("list.void-because", row.why())))
                    .toArray());
        }
        table.add(line(
                        Stream.of(language.say(Message.of("list.total")), "", language.say(counts(list.totals())))
                                .map(text -> new Section.Shown(text, false, Section.Look.BOLD)),
                        column -> shown(column, sum(column), Section.Look.BOLD),
                        Stream.of(
                                list.totals().voided() > 0
                                                && !list.totals().sums().isEmpty()
                                        ? Message.of("list.without-voids")
                                        : ""))
                .toArray());
        LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
        PdfReport.write(
                language,
                title,
                Message.of(
                        "list.made-at",
                        LocalDate.from(now),
                        DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT)
                                .withLocale(language.formats())
                                .format(now)),
                Map.of(Message.of("list.shows"), conditions()),
                report -> report.rows(table),
                out);
    }

    private Section.Shown shown(Column column, @Nullable String stored, Section.Look look) {
        String text = switch (column.type()) {
            case AMOUNT ->
                Column.findAmount(stored)
                        .map(amount -> AmountText.format(amount, language.formats()))
                        .orElse("");
            case DATE -> date(Column.findDate(stored).orElse(null));
            case TICK -> stored == null ? "" : language.say(Message.of("list.ticked"));
            case TEXT -> Objects.toString(stored, "");
        };
        return new Section.Shown(text, column.type() == Column.Type.AMOUNT, look);
    }

    private String date(@Nullable LocalDate date) {
        return date == null ? "" : language.date(date);
    }

    /** A printed list must say what it leaves out. */
    private Message conditions() {
        Filter query = list.query();
        List<Message> parts = Stream.of(
                        Optional.ofNullable(query.period())
                                .map(period -> Message.of("list.period", DetailLine.period(period))),
                        Optional.ofNullable(query.from()).map(day -> Message.of("list.from", date(day))),
                        Optional.ofNullable(query.to()).map(day -> Message.of("list.to", date(day))),
                        Optional.ofNullable(query.status()).map(NumberListFile::status),
                        Optional.ofNullable(query.person()).map(person -> Message.of("list.person", person)),
                        Optional.ofNullable(query.empty()).map(column -> Message.of("list.empty", column.title())),
                        Optional.ofNullable(query.search()).map(search -> Message.of("list.search", search)))
                .flatMap(Optional::stream)
                .toList();
        return parts.isEmpty() ? Message.of("list.all") : Message.of("text.plain", parts);
    }
}

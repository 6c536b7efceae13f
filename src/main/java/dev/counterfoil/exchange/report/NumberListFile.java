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
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.FilterWords;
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
import java.util.stream.Collectors;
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
            } else if (content.list.query().grouping() != null) {
                content.totals(TableWriter.Format.of(file), out);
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

    /** Says which number a row was made for, and which were made for it. */
    public static Optional<Message> links(Allocation row) {
        List<Message> parts = new ArrayList<>();
        Optional.ofNullable(row.madeFor()).ifPresent(number -> parts.add(Message.of("list.made-for", number)));
        if (!row.followedBy().isEmpty()) {
            parts.add(Message.of("list.followed-by", row.followedBy()));
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(Message.of("text.plain", parts));
    }

    /** Returns the heading of a grouped list's groups. */
    public static Message groupTitle(NumberList list) {
        return list.query().grouping() == Filter.Grouping.MONTH
                ? Message.of("list.month")
                : list.settings().referenceTitle();
    }

    public static String groupName(NumberList.Group group) {
        return group.name().isEmpty() ? "–" : group.name();
    }

    private TableWriter open(TableWriter.Format format, OutputStream out) throws IOException {
        return format.open(out, AmountText.decimalMark(language.formats()) == ',' ? ';' : ',');
    }

    private void totals(TableWriter.Format format, OutputStream out) throws IOException {
        List<Column> amounts = list.settings().shownAmounts();
        TableWriter writer = open(format, out);
        writer.begin(
                language.say(Message.of("list.total")),
                Stream.concat(
                                Stream.of(groupTitle(list), Message.of("list.sheet"))
                                        .map(language::say),
                                amounts.stream().map(Column::title))
                        .toList());
        for (NumberList.Group group : list.groups()) {
            List<@Nullable Object> cells =
                    new ArrayList<>(List.of(group.name(), group.totals().numbers()));
            amounts.forEach(column -> cells.add(typed(column, sum(group.totals(), column))));
            writer.row(cells);
        }
        writer.finish();
    }

    private void table(TableWriter.Format format, OutputStream out) throws IOException {
        TableWriter writer = open(format, out);
        boolean linked = list.rows().stream().anyMatch(row -> links(row).isPresent());
        writer.begin(
                language.say(Message.of("list.sheet")),
                line(
                                Stream.of(
                                        Message.of("report.column.number"),
                                        Message.of("report.column.date"),
                                        list.settings().referenceTitle()),
                                Column::title,
                                Stream.concat(
                                        Stream.of(
                                                Message.of("list.status"),
                                                Message.of("list.reason"),
                                                Message.of("report.column.who")),
                                        linked ? Stream.of(Message.of("list.links")) : Stream.empty()))
                        .stream()
                        .map(heading -> language.say(Message.of("text.plain", heading)))
                        .toList());
        for (Allocation row : list.rows()) {
            writer.row(line(
                    Stream.of(numbers(row), row.date(), row.reference()),
                    column -> typed(column, row.valueOf(column)),
                    Stream.concat(
                            Stream.of(FilterWords.status(row.status()), row.why(), row.person()),
                            linked ? Stream.of(links(row).orElse(null)) : Stream.empty())));
        }
        // A CSV file is for programs, which would take a total for one more row.
        if (format == TableWriter.Format.XLSX
                && columns.stream().anyMatch(column -> column.type() == Column.Type.AMOUNT)) {
            writer.row(List.of());
            writer.row(line(
                    Stream.of(Message.of("list.total"), null, Message.of("list.without-voids")),
                    column -> typed(column, sum(list.totals(), column)),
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

    private static @Nullable String sum(NumberList.Totals totals, Column column) {
        return column.type() == Column.Type.AMOUNT ? totals.sumOf(column).toPlainString() : null;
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
                .with(list.settings().referenceTitle(), 30)
                .with(Message.of("report.column.date"), 11);
        columns.forEach(
                column -> table.with(Message.plain(column.title()), column.type() == Column.Type.TEXT ? 18 : 13));
        table.with(Message.of("list.status"), 18);
        Filter.Grouping grouping = list.query().grouping();
        if (grouping == null) {
            list.rows().forEach(row -> addRow(table, row));
        } else {
            Map<String, List<Allocation>> grouped = list.rows().stream()
                    .filter(row -> row.status() == Allocation.Status.ISSUED)
                    .collect(Collectors.groupingBy(row -> Texts.fold(grouping.of(row))));
            for (NumberList.Group group : list.groups()) {
                grouped.getOrDefault(Texts.fold(group.name()), List.of()).forEach(row -> addRow(table, row));
                addTotal(table, groupName(group), group.totals());
            }
        }
        addTotal(table, language.say(counts(list.totals())), list.totals());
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
                Map.of(Message.of("list.shows"), FilterWords.of(list.query(), list.today())),
                report -> report.rows(table),
                out);
    }

    private void addRow(Section table, Allocation row) {
        Section.Look look = row.status() == Allocation.Status.VOID ? Section.Look.STRUCK : Section.Look.PLAIN;
        table.add(line(
                        Stream.of(
                                new Section.Shown(numbers(row), false, look),
                                new Section.Shown(Objects.toString(row.reference(), ""), false, look),
                                new Section.Shown(date(row.date()), false, look).whole()),
                        column -> shown(column, row.valueOf(column), look),
                        Stream.of(new Section.Shown(
                                language.say(
                                        row.why() == null
                                                ? links(row).orElse(FilterWords.status(row.status()))
                                                : Message.of("list.void-because", row.why())),
                                false,
                                Section.Look.PLAIN)))
                .toArray());
    }

    private void addTotal(Section table, String of, NumberList.Totals totals) {
        table.add(line(
                        Stream.of(language.say(Message.of("list.total")), of, "")
                                .map(text -> new Section.Shown(text, false, Section.Look.BOLD)),
                        column -> shown(column, sum(totals, column), Section.Look.BOLD),
                        Stream.of(
                                totals.voided() > 0 && !totals.sums().isEmpty()
                                        ? Message.of("list.without-voids")
                                        : ""))
                .toArray());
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
        Section.Shown shown = new Section.Shown(text, column.type() == Column.Type.AMOUNT, look);
        return column.type() == Column.Type.TEXT ? shown : shown.whole();
    }

    private String date(@Nullable LocalDate date) {
        return date == null ? "" : language.date(date);
    }
}

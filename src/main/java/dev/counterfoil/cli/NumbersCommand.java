package dev.counterfoil.cli;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.report.NumberListFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.NumberOrder;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.FilterWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "numbers")
public final class NumbersCommand extends CounterCommand {

    @Mixin
    FilterOptions filter;

    @Option(names = "--sort", paramLabel = "COLUMN")
    String sort = "number";

    @Option(names = "--descending")
    boolean descending;

    @Option(names = "--limit", paramLabel = "N")
    int limit = Integer.MAX_VALUE;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path file;

    @Mixin
    LanguageOption lang;

    @Override
    public Exit run(Invocation invocation) {
        Language language = lang.read(file != null);
        Output out = invocation.out();
        Book book = invocation.book();
        Settings settings = Counters.named(book, counter).settings();
        Filter query = filter.read(settings).withOrder(order(settings));
        Supplier<NumberList> read =
                () -> book.numbers().list(counter, query, limit, out.progress(Message.of("list.working")));
        if (file == null) {
            NumberList list = read.get();
            if (query.grouping() == null) {
                print(out, list);
            } else {
                printGroups(out, list);
            }
            out.text(NumberListFile.counts(list.totals()));
            list.settings()
                    .shownAmounts()
                    .forEach(column -> out.text(Message.of(
                            "list.sum",
                            column.title(),
                            list.totals().sumOf(column).toPlainString())));
        } else {
            NumberList list = NumberListFile.write(file, language, read);
            out.result(
                    new JsonLine().put("file", file).put("rows", list.rows().size()),
                    Message.of("list.written", file, NumberListFile.counts(list.totals())));
        }
        return Exit.DONE;
    }

    private NumberOrder order(Settings settings) {
        Map<String, NumberOrder> orders = new LinkedHashMap<>();
        settings.columns()
                .forEach(column ->
                        orders.put(column.title(), new NumberOrder(NumberOrder.By.COLUMN, column, descending)));
        EnumSet.complementOf(EnumSet.of(NumberOrder.By.COLUMN))
                .forEach(by -> orders.putIfAbsent(JsonLine.word(by), new NumberOrder(by, null, descending)));
        return orders.entrySet().stream()
                .filter(order -> Texts.fold(order.getKey()).equals(Texts.fold(sort)))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> InvalidInputException.because("list.no-order", sort, List.copyOf(orders.keySet())));
    }

    private static void print(Output out, NumberList list) {
        List<Column> columns = list.settings().shownColumns();
        List<String> headings = new ArrayList<>(Stream.of(
                        Message.of("report.column.number"),
                        Message.of("report.column.date"),
                        list.settings().referenceTitle(),
                        Message.of("list.status"))
                .map(out::say)
                .toList());
        headings.addAll(3, columns.stream().map(Column::title).toList());
        TextTable table = out.table(headings.toArray(String[]::new));
        for (Allocation row : list.rows()) {
            Map<String, @Nullable String> values = new LinkedHashMap<>();
            columns.forEach(column -> values.put(column.title(), row.valueOf(column)));
            List<@Nullable Object> cells =
                    new ArrayList<>(Arrays.asList(NumberListFile.numbers(row), row.date(), row.reference()));
            values.values().forEach(value -> cells.add(value == null ? null : value.replace("\n", ", ")));
            cells.add(
                    row.reason() == null
                            ? NumberListFile.links(row).orElse(FilterWords.status(row.status()))
                            : Message.of("list.void-because", row.reason()));
            table.add(
                    new JsonLine()
                            .put("number", row.number())
                            .put("last", row.last())
                            .put("count", row.count())
                            .put("value", row.value())
                            .put("period", row.period())
                            .putIfPresent("code", Period.codeOf(row.period()))
                            .putIfPresent(
                                    "payment-reference",
                                    list.settings()
                                            .findPaymentReference(row.number())
                                            .orElse(null))
                            .put("date", row.date())
                            .put("reference", row.reference())
                            .put("for", row.madeFor())
                            .put("followed-by", row.followedBy())
                            .put("status", row.status())
                            .put("reason", row.reason())
                            .put("actor", row.actor())
                            .put("login", row.login())
                            .put("entry", row.entry())
                            .put("columns", values),
                    cells.toArray());
        }
        table.finish();
    }

    private static void printGroups(Output out, NumberList list) {
        List<Column> amounts = list.settings().shownAmounts();
        TextTable table = out.table(Stream.concat(
                        Stream.of(NumberListFile.groupTitle(list), Message.of("list.sheet"))
                                .map(out::say),
                        amounts.stream().map(Column::title))
                .toArray(String[]::new));
        for (NumberList.Group group : list.groups()) {
            Map<String, String> sums = new LinkedHashMap<>();
            amounts.forEach(column ->
                    sums.put(column.title(), group.totals().sumOf(column).toPlainString()));
            table.add(
                    new JsonLine()
                            .put("group", group.name().isEmpty() ? null : group.name())
                            .put("count", group.totals().numbers())
                            .put("totals", sums),
                    Stream.concat(
                                    Stream.of(
                                            NumberListFile.groupName(group),
                                            group.totals().numbers()),
                                    sums.values().stream())
                            .toArray());
        }
        table.finish();
    }
}

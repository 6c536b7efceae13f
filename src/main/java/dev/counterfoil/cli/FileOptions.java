package dev.counterfoil.cli;

import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.Fate;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to find the numbers, dates and customers in a CSV file or workbook, and the rows that are cancelled or no invoices. */
public final class FileOptions {
    @Option(names = "--number-column", paramLabel = "COLUMN")
    private @Nullable String numberColumn;

    @Option(names = "--sheet", paramLabel = "NAME")
    private @Nullable String sheet;

    @Option(names = "--encoding", paramLabel = "NAME")
    private @Nullable String encoding;

    @Option(names = "--date-column", paramLabel = "COLUMN")
    private @Nullable String dateColumn;

    @Option(names = "--ref-column", paramLabel = "COLUMN")
    private @Nullable String referenceColumn;

    @Option(names = "--day-first")
    boolean dayFirst;

    @Option(names = "--month-first")
    boolean monthFirst;

    @Option(names = "--status-column", paramLabel = "COLUMN")
    private @Nullable String statusColumn;

    @Option(names = "--type-column", paramLabel = "COLUMN")
    private @Nullable String typeColumn;

    @Option(names = "--void-word", paramLabel = "WORD")
    List<String> voidWords = new ArrayList<>();

    @Option(names = "--treat", paramLabel = "VALUE=FATE")
    List<String> treated = new ArrayList<>();

    TableOptions options() {
        if (dayFirst && monthFirst) {
            throw InvalidInputException.because("files.both-orders");
        }
        Map<ColumnRole, String> columns = new EnumMap<>(ColumnRole.class);
        columns.compute(ColumnRole.NUMBER, (role, unset) -> numberColumn);
        columns.compute(ColumnRole.DATE, (role, unset) -> dateColumn);
        columns.compute(ColumnRole.REFERENCE, (role, unset) -> referenceColumn);
        columns.compute(ColumnRole.STATUS, (role, unset) -> statusColumn);
        columns.compute(ColumnRole.TYPE, (role, unset) -> typeColumn);
        return new TableOptions(
                encoding == null ? null : TableOptions.encodingNamed(encoding),
                sheet,
                columns,
                dayFirst ? DateOrder.DAY_FIRST : monthFirst ? DateOrder.MONTH_FIRST : null,
                voidWords,
                fates(),
                FileOptions::advice);
    }

    private Map<String, Fate> fates() {
        Map<String, Fate> fates = new HashMap<>();
        for (String text : treated) {
            int sign = text.lastIndexOf('=');
            fates.put(
                    Texts.fold(text.substring(0, Math.max(0, sign))),
                    Stream.of(Fate.values())
                            .filter(fate -> sign > 0
                                    && JsonLine.word(fate)
                                            .equalsIgnoreCase(
                                                    text.substring(sign + 1).strip()))
                            .findFirst()
                            .orElseThrow(() -> InvalidInputException.because("files.no-fate", text)));
        }
        return fates;
    }

    private static Message advice(TableOptions.Question question) {
        return switch (question) {
            case ENCODING -> Message.of("files.name-encoding");
            case SHEET -> Message.of("files.name-sheet");
            case NUMBER_COLUMN -> Message.of("files.name-number-column");
            case DATE_COLUMN -> Message.of("files.name-date-column");
            case REFERENCE_COLUMN -> Message.of("files.name-ref-column");
            case TYPE -> Message.of("files.name-fate");
            case DATE_ORDER -> Message.of("files.name-order");
        };
    }
}

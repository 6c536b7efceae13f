package dev.counterfoil.cli;

import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to find the numbers in a CSV file or workbook. */
public final class FileOptions {
    @Option(names = "--number-column", paramLabel = "COLUMN")
    private @Nullable String numberColumn;

    @Option(names = "--sheet", paramLabel = "NAME")
    private @Nullable String sheet;

    @Option(names = "--encoding", paramLabel = "NAME")
    private @Nullable String encoding;

    /** The options for files whose dates and customers matter. */
    static final class Documents {
        @Option(names = "--date-column", paramLabel = "COLUMN")
        private @Nullable String dateColumn;

        @Option(names = "--ref-column", paramLabel = "COLUMN")
        private @Nullable String referenceColumn;

        @Option(names = "--day-first")
        boolean dayFirst;

        @Option(names = "--month-first")
        boolean monthFirst;

        private @Nullable DateOrder order() {
            if (dayFirst && monthFirst) {
                throw InvalidInputException.because("files.both-orders");
            }
            return dayFirst ? DateOrder.DAY_FIRST : monthFirst ? DateOrder.MONTH_FIRST : null;
        }
    }

    /** The options for files that mark cancelled rows, or hold more than invoices. */
    static final class Statuses {
        @Option(names = "--status-column", paramLabel = "COLUMN")
        private @Nullable String statusColumn;

        @Option(names = "--type-column", paramLabel = "COLUMN")
        private @Nullable String typeColumn;

        @Option(names = "--void-word", paramLabel = "WORD")
        List<String> voidWords = new ArrayList<>();
    }

    TableOptions with(Documents documents, Statuses statuses) {
        Map<ColumnRole, String> columns = new EnumMap<>(ColumnRole.class);
        columns.compute(ColumnRole.NUMBER, (role, unset) -> numberColumn);
        columns.compute(ColumnRole.DATE, (role, unset) -> documents.dateColumn);
        columns.compute(ColumnRole.REFERENCE, (role, unset) -> documents.referenceColumn);
        columns.compute(ColumnRole.STATUS, (role, unset) -> statuses.statusColumn);
        columns.compute(ColumnRole.TYPE, (role, unset) -> statuses.typeColumn);
        return new TableOptions(
                encoding == null ? null : TableOptions.encodingNamed(encoding),
                sheet,
                columns,
                documents.order(),
                statuses.voidWords,
                FileOptions::advice);
    }

    private static Message advice(TableOptions.Question question) {
        return switch (question) {
            case ENCODING -> Message.of("files.name-encoding");
            case SHEET -> Message.of("files.name-sheet");
            case NUMBER_COLUMN -> Message.of("files.name-number-column");
            case DATE_COLUMN -> Message.of("files.name-date-column");
            case REFERENCE_COLUMN -> Message.of("files.name-ref-column");
            case DATE_ORDER -> Message.of("files.name-order");
        };
    }
}

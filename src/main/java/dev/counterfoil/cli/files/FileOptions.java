package dev.counterfoil.cli.files;

import dev.counterfoil.exchange.table.ColumnRole;
import dev.counterfoil.exchange.table.TableOptions;
import dev.counterfoil.exchange.table.TableOptions.DateOrder;
import dev.counterfoil.model.InvalidInputException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to find the numbers in a CSV file or workbook. */
public final class FileOptions {
    @Option(
            names = "--number-column",
            paramLabel = "COLUMN",
            description = "The column of numbers, by heading, letter or position.")
    @Nullable
    String numberColumn;

    @Option(names = "--sheet", paramLabel = "NAME", description = "Read only this sheet of a workbook.")
    @Nullable
    String sheet;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "A CSV file's encoding, such as windows-1252. Default: detected.")
    @Nullable
    String encoding;

    /** The options for files whose dates and customers matter. */
    static final class Documents {
        @Option(names = "--date-column", paramLabel = "COLUMN", description = "The column of document dates, or none.")
        @Nullable
        String dateColumn;

        @Option(
                names = "--ref-column",
                paramLabel = "COLUMN",
                description = "The column of customers or references, or none.")
        @Nullable
        String referenceColumn;

        @Option(names = "--day-first", description = "Read 01/02/2025 as 1 February.")
        boolean dayFirst;

        @Option(names = "--month-first", description = "Read 01/02/2025 as January 2.")
        boolean monthFirst;

        private @Nullable DateOrder order() {
            if (dayFirst && monthFirst) {
                throw new InvalidInputException("Give either --day-first or --month-first, not both.");
            }
            return dayFirst ? DateOrder.DAY_FIRST : monthFirst ? DateOrder.MONTH_FIRST : null;
        }
    }

    /** The options for files that mark cancelled rows. */
    static final class Statuses {
        @Option(
                names = "--status-column",
                paramLabel = "COLUMN",
                description = "The column that marks cancelled rows, or none.")
        @Nullable
        String statusColumn;

        @Option(
                names = "--void-word",
                paramLabel = "WORD",
                description = "A status that means cancelled, in place of the usual words. Can be repeated.")
        List<String> voidWords = new ArrayList<>();
    }

    TableOptions with(Documents documents, Statuses statuses) {
        Map<ColumnRole, String> columns = new EnumMap<>(ColumnRole.class);
        columns.compute(ColumnRole.NUMBER, (role, unset) -> numberColumn);
        columns.compute(ColumnRole.DATE, (role, unset) -> documents.dateColumn);
        columns.compute(ColumnRole.REFERENCE, (role, unset) -> documents.referenceColumn);
        columns.compute(ColumnRole.STATUS, (role, unset) -> statuses.statusColumn);
        return new TableOptions(
                encoding == null ? null : TableOptions.encodingNamed(encoding),
                sheet,
                columns,
                documents.order(),
                statuses.voidWords,
                FileOptions::advice);
    }

    private static String advice(TableOptions.Question question) {
        return switch (question) {
            case ENCODING -> "If it is a CSV file, name its encoding with --encoding, such as windows-1252 or UTF-8.";
            case SHEET -> "Name one with --sheet.";
            case NUMBER_COLUMN -> "Name the right one with --number-column.";
            case DATE_ORDER -> "Say which with --day-first or --month-first.";
        };
    }
}

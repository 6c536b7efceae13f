package dev.counterfoil.store;

import java.util.Optional;
import java.util.function.Function;

/**
 * A column that a counter feeds, with its values or with its numbers as text.
 *
 * @param name {@code table.column}
 * @param bareValues whether a column of values is of interest, which it is not where periods share it
 * @param prefix what each text of interest begins with
 * @param valueOf a text's value, or nothing if it is not of interest
 */
public record FedColumn(String name, boolean bareValues, String prefix, Function<String, Optional<Long>> valueOf) {}

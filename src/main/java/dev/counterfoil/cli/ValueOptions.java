package dev.counterfoil.cli;

import dev.counterfoil.model.InvalidInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The values of own columns that a command sets. */
public final class ValueOptions {
    @Option(names = "--set", paramLabel = "TITLE=VALUE")
    List<String> settings = new ArrayList<>();

    Map<String, String> byTitle() {
        Map<String, String> values = new LinkedHashMap<>();
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            if (parts.length < 2) {
                throw InvalidInputException.because("column.no-equals-sign", setting);
            }
            if (values.put(parts[0], parts[1]) != null) {
                throw InvalidInputException.because("column.set-twice", parts[0]);
            }
        }
        return values;
    }
}

package dev.counterfoil.desktop.issue;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.Request;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;

/** What is typed for a number and not yet entered, in a form that reads the same in every language. */
public record Unsent(
        String counter,
        String reference,
        String code,
        Optional<LocalDate> otherDate,
        String count,
        Map<Column, String> values,
        Optional<Request.Source> source) {}

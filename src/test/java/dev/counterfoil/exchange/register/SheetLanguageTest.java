package dev.counterfoil.exchange.register;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetLanguageTest {
    private static final TableOptions OPTIONS =
            new TableOptions(null, null, Map.of(), null, List.of(), Map.of(), question -> Message.plain(""));

    @ParameterizedTest
    @CsvSource({
        "en,Note,Number",
        "de,Notiz,Nummer",
        "de,Nr.,Rechnungsnummer",
        "fr,Note,Numéro",
        "fr,N°,Numéro de facture",
        "es,Nota,Número",
        "es,Nº,Número de factura"
    })
    void theAddedHeadingIsInTheLanguageAndIsKnownAgain(String code, String first, String added, @TempDir Path folder)
            throws IOException {
        Path in = Files.writeString(folder.resolve("in.csv"), first + ",Kunde\n71,Ann\n72,Ben\n");
        Path out = folder.resolve("out.csv");
        try (Book book = Book.open("jdbc:h2:mem:sheet" + folder.getFileName())) {
            book.init();
            book.create(Settings.named("inv").pattern("RE-{N:3}").build());

            SheetNumbering.read(book, "inv", in, OPTIONS, null)
                    .run(book, null, out, Language.of(Locale.forLanguageTag(code)));

            assertThat(Files.readAllLines(out).get(0)).endsWith(",Kunde," + added);
            assertThat(SheetNumbering.read(book, "inv", out, OPTIONS, null).kept())
                    .isEqualTo(2);
        }
    }

    @Test
    void aCountersOwnColumnsAreSaidToBeFilled(@TempDir Path folder) throws IOException {
        Path in = Files.writeString(folder.resolve("in.csv"), "Kunde,Betrag\nAnn,10\nBen,20\n");
        try (Book book = Book.open("jdbc:h2:mem:sheet" + folder.getFileName())) {
            book.init();
            book.create(Settings.named("plain").pattern("P-{N}").build());
            book.create(Settings.named("inv")
                    .pattern("RE-{N:3}")
                    .addColumn("Betrag", Column.Type.AMOUNT)
                    .build());

            assertThat(SheetNumbering.read(book, "inv", in, OPTIONS, null)
                            .notes()
                            .leftOut())
                    .extracting(note -> note.text(Locale.GERMAN))
                    .anyMatch(text -> text.endsWith("aus der Tabelle gefüllt: Betrag"));
            assertThat(SheetNumbering.read(book, "plain", in, OPTIONS, null)
                            .notes()
                            .leftOut())
                    .isEmpty();
        }
    }
}

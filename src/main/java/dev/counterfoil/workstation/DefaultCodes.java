package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CodeList;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The code that this computer uses where none is named, such as its branch; one for each counter. */
public final class DefaultCodes {
    private final PropertiesFile file;

    DefaultCodes(Path file) {
        this.file = new PropertiesFile(file);
    }

    /** Looks up the default of a counter, which need not exist. On a computer that has none, the book is not opened. */
    public Optional<String> find(Supplier<Book> book, String counter) {
        Properties all = file.read();
        return all.isEmpty()
                ? Optional.empty()
                : book.get()
                        .findCounter(counter)
                        .filter(found -> found.settings().codes() != null)
                        .map(found -> all.getProperty(CounterKey.of(book.get(), counter)));
    }

    /** Sets the default, unless the counter would refuse that code; null removes it. */
    public void put(Book book, String counter, @Nullable String code) {
        String checked = code == null ? null : CodeList.checked(code);
        if (checked != null) {
            book.codes().nextValue(counter, checked, null);
        }
        String key = CounterKey.of(book, counter);
        file.update(all -> PropertiesFile.set(all, key, checked));
    }
}

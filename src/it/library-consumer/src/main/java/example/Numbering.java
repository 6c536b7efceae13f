package example;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import javax.sql.DataSource;

public final class Numbering {
    private Numbering() {}

    public static Counterfoil setUp(DataSource dataSource) {
        Counterfoil book = Counterfoil.open(dataSource);
        book.init();
        if (book.findCounter("invoices").isEmpty()) {
            book.create(Settings.named("invoices").pattern("INV-{N:4}").build());
        }
        return book;
    }

    public static String numberFor(Counterfoil book, String orderId) {
        Request request = Request.one().withKey("order-" + orderId).withReference("Order " + orderId);
        return book.issue("invoices", request).get(0).number();
    }
}

package example;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Invoice {
    @Id
    private String number;

    private String customer;
    private String terms;

    protected Invoice() {}

    public Invoice(String number, String customer, String terms) {
        this.number = number;
        this.customer = customer;
        this.terms = terms;
    }
}

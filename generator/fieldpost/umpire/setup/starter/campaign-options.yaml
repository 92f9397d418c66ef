
# To use one of these, remove its "# ".
# deadline: {time: "21:00", zone: Europe/London, days: [mon, thu]}
# when_late: wait            # or resolve, to go on without orders that miss the deadline
# orders_to: gm@example.org  # where the composer on the site sends orders
# post: {mailbox: {address: war@example.org, imap: imap.example.org, smtp: smtp.example.org}}

mod telnet;

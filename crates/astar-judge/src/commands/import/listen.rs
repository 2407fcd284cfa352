//! The extension's requests, on the loopback address only.

use super::task::{MOST_BYTES, Task};
use crate::terminal::status;
use anyhow::{Context, Result};
use std::net::Ipv4Addr;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use tiny_http::{Method, Request, Response, Server};

/// The extension sends to each of these, so any one that is free will do.
const PORTS: [u16; 2] = [10043, 27121];

/// The tasks, as they arrive. Any other request is refused, and the wait goes on.
pub fn tasks(port: Option<u16>) -> Result<Receiver<Task>> {
    let ports = port.map_or(PORTS.to_vec(), |port| vec![port]);
    let server = ports.iter().find_map(|&port| Server::http((Ipv4Addr::LOCALHOST, port)).ok());
    let server = server.with_context(|| format!("no port of {ports:?} is free; try --port"))?;
    status("Waiting", format!("on {} for Competitive Companion", server.server_addr()));
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for mut request in server.incoming_requests() {
            let sender = sender.clone();
            // A thread each, so that a request which stalls holds up no other.
            thread::spawn(move || match accept(&mut request) {
                Ok(task) => {
                    let _ = request.respond(Response::empty(200));
                    let _ = sender.send(task);
                }
                Err((code, reason)) => {
                    status("Refused", format!("a request: {reason}"));
                    let _ = request.respond(Response::from_string(reason).with_status_code(code));
                }
            });
        }
    });
    Ok(receiver)
}

fn accept(request: &mut Request) -> Result<Task, (u16, String)> {
    let header = |name, end| {
        let header = request.headers().iter().find(|header| header.field.equiv(name));
        let value = header.and_then(|header| header.value.as_str().split(end).next());
        value.unwrap_or_default().trim().to_ascii_lowercase()
    };
    // A web page cannot send JSON to another site unasked, nor pass its own host off as this one.
    let refusal = if *request.method() != Method::Post {
        (405, "it is not a POST".into())
    } else if !["localhost", "127.0.0.1"].contains(&header("Host", ':').as_str()) {
        (403, "it is not addressed to localhost".into())
    } else if header("Content-Type", ';') != "application/json" {
        (415, "it is not application/json".into())
    } else if request.body_length().is_some_and(|length| length > MOST_BYTES) {
        (413, format!("it is over {} MB", MOST_BYTES >> 20))
    } else {
        return Task::read(request.as_reader()).map_err(|error| (400, format!("{error:#}")));
    };
    Err(refusal)
}

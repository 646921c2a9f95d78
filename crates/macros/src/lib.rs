//! Macros that check message files while compiling. `liget-engine` re-exports and documents them.

mod folder;

use std::collections::BTreeSet;

use proc_macro::TokenStream;
use proc_macro2::Span;
use quote::{format_ident, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Error, Expr, Ident, LitStr, Token, parse_macro_input, parse_quote};

use folder::Folder;

/// Declares `MESSAGES`, from the `hu.ftl` and `en.ftl` beside the calling file. Both must have the same keys.
#[proc_macro]
pub fn messages(_: TokenStream) -> TokenStream {
    let complaint = Folder::of_caller().err().map(|cause| Error::new(Span::call_site(), cause).to_compile_error());
    quote! {
        #complaint
        static MESSAGES: ::liget_engine::Catalog =
            ::liget_engine::Catalog::new(include_str!("hu.ftl"), include_str!("en.ftl"));
    }
    .into()
}

/// `text!("key", name = value, other)` is a message of the nearest folder that calls `messages!()`.
///
/// The key must exist, and the arguments must be exactly the variables that its translations use.
#[proc_macro]
pub fn text(input: TokenStream) -> TokenStream {
    let call = parse_macro_input!(input as Call);
    expand(&call).unwrap_or_else(|cause| Error::new(call.key.span(), cause).to_compile_error()).into()
}

fn expand(Call { key, names, values }: &Call) -> Result<proc_macro2::TokenStream, String> {
    let folder = Folder::of_caller()?;
    let given: BTreeSet<String> = names.iter().map(Ident::to_string).collect();
    match folder.variables.get(&key.value()) {
        None => return Err(format!("no such message in {}", folder.path.join("en.ftl").display())),
        Some(used) if *used != given => return Err(format!("the message uses {used:?}, but is given {given:?}")),
        Some(_) => {}
    }
    let modules = folder.modules().into_iter().map(|module| format_ident!("{module}"));
    let names = names.iter().map(Ident::to_string);
    Ok(quote! {
        ::liget_engine::Text::message(
            &crate::#(#modules::)*MESSAGES,
            #key,
            vec![#((#names, ::liget_engine::Text::from(#values))),*],
        )
    })
}

struct Call {
    key: LitStr,
    names: Vec<Ident>,
    values: Vec<Expr>,
}

impl Parse for Call {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let mut call = Self { key: input.parse()?, names: Vec::new(), values: Vec::new() };
        while input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let name: Ident = input.parse()?;
            let has_value = input.parse::<Option<Token![=]>>()?.is_some();
            call.values.push(if has_value { input.parse()? } else { parse_quote!(#name) });
            call.names.push(name);
        }
        Ok(call)
    }
}
